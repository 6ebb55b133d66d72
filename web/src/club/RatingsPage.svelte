<!-- Each game's leaderboard. -->
<script lang="ts">
  import { address, setAddress } from "../app/address";
  import { session } from "../app/session.svelte";
  import { t } from "../app/words.svelte";
  import { GAMES } from "../games";
  import { api } from "../net/api";
  import Page from "../pages/Page.svelte";
  import type { GameId, Leader } from "../protocol";
  import { ratingOf } from "../room/result";
  import Choice from "../ui/Choice.svelte";
  import { announcePage } from "../ui/focus";
  import Ladder from "./Ladder.svelte";
  import OwnRatings from "./OwnRatings.svelte";

  const asked = address().searchParams.get("game");
  let game = $state<GameId>(GAMES.find((it) => it === asked) ?? "dice_board");

  function pick(picked: GameId) {
    game = picked;
    setAddress(`ratings?game=${picked}`);
  }

  function row({ place, uncounted, name, you, rating, provisional, matches }: Leader) {
    const figures = [ratingOf(rating, provisional), matches];
    return { place: uncounted ? "1000+" : place, name, own: you, figures };
  }
</script>

<Page title={t("web-ratings")}>
  <h1 tabindex="-1" {@attach announcePage}>{t("web-ratings")}</h1>
  <div class="panel stack">
    <Choice
      label={t("web-game")}
      choices={GAMES}
      value={game}
      name={(it) => t(`${it}-name`)}
      onpick={pick}
    />
    {#await api.leaderboard(game) then { leaders }}
      {#if leaders.length > 0}
        <Ladder
          label={t("ratings-title", { game: t(`${game}-name`) })}
          columns={[t("web-rating"), t("club-matches")]}
          rows={leaders.map(row)}
        />
        {#if leaders.some((it) => it.provisional)}
          <p class="muted">{t("ratings-provisional")}</p>
        {/if}
        <p class="muted">{t(session.user ? "club-whom-you-see" : "club-whom-strangers-see")}</p>
      {:else}
        <p class="muted">{t("ratings-empty")}</p>
      {/if}
    {:catch error}
      <p class="error">{(error as Error).message}</p>
    {/await}
  </div>
  {#if session.user}<OwnRatings {game} />{/if}
</Page>
