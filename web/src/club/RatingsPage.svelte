<!-- Each game's leaderboard. -->
<script lang="ts">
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

  const asked = new URLSearchParams(location.search).get("game");
  let game = $state<GameId>(GAMES.find((it) => it === asked) ?? "dice_board");

  function pick(picked: GameId) {
    game = picked;
    history.replaceState(null, "", `${location.pathname}?game=${picked}`);
  }

  function row({ place, name, you, rating, provisional, matches }: Leader) {
    return { place, name, own: you, figures: [ratingOf(rating, provisional), matches] };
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
      {:else}
        <p class="muted">{t("ratings-empty")}</p>
      {/if}
    {:catch error}
      <p class="error">{(error as Error).message}</p>
    {/await}
  </div>
  {#if session.user}<OwnRatings {game} />{/if}
</Page>
