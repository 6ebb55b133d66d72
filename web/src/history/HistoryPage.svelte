<!-- A user's totals for each game that they have played, which are also the filter, and their matches. -->
<script lang="ts">
  import { account } from "../account/account.svelte";
  import { api } from "../account/api";
  import BackToRoom from "../account/BackToRoom.svelte";
  import Loaded from "../account/Loaded.svelte";
  import { isGuest } from "../account/logins";
  import Message from "../account/Message.svelte";
  import { address, setAddress } from "../app/address";
  import { t } from "../app/words.svelte";
  import { GAMES } from "../games";
  import Page from "../pages/Page.svelte";
  import type { GameId, GameTotal } from "../protocol";
  import { announcePage } from "../ui/focus";
  import MatchList from "./MatchList.svelte";

  const asked = address().searchParams.get("game");
  let game = $state(GAMES.find((one) => one === asked));

  /** Kept in the address, so that Back from a replay finds the same filter. */
  function filter(by: GameId | undefined) {
    game = by;
    setAddress(by ? `history?game=${by}` : "history");
  }

  /** Games that were never played would push the matches off a phone's screen. */
  const isOffered = (total: GameTotal) => total.played > 0 || total.game === asked;

  const sum = (totals: GameTotal[], key: "played" | "won") =>
    totals.reduce((count, total) => count + total[key], 0);
</script>

{#snippet tile(id: GameId | undefined, totals: GameTotal[])}
  <button aria-pressed={game === id} onclick={() => filter(id)}>
    <span class="display">{t(id ? `${id}-name` : "past-all-games")}</span>
    <span class="count">
      {t("past-played", { count: sum(totals, "played") })} ·
      {t("web-wins", { count: sum(totals, "won") })}
    </span>
  </button>
{/snippet}

<Loaded load={api.totals} expected={["unauthorized"]}>
  {#snippet children({ games })}
    <Page title={t("web-history")} wide>
      <div class="stack">
        <div class="banner felt stack">
          <div class="head">
            <h1 tabindex="-1" {@attach announcePage}>{t("web-history")}</h1>
            <BackToRoom />
          </div>
          <div class="totals" role="group" aria-label={t("web-games")}>
            {@render tile(undefined, games)}
            {#each games.filter(isOffered) as total (total.game)}{@render tile(total.game, [
                total,
              ])}{/each}
          </div>
          {#if account.now && isGuest(account.now)}
            <p class="muted">{t("past-guest")} <a href="account">{t("past-keep")}</a></p>
          {/if}
        </div>
        {#key game}<MatchList {game} />{/key}
      </div>
    </Page>
  {/snippet}
  {#snippet refused()}
    <Message title={t("web-history")}>
      <p>{t("past-visitor")}</p>
      <a class="button primary" href="account">{t("account-log-in")}</a>
      <a class="button" href=".">{t("past-play")}</a>
    </Message>
  {/snippet}
</Loaded>

<style>
  .banner {
    padding: clamp(14px, 3vw, 28px);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }

  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(130px, 22%), 1fr));
    gap: 8px;
  }

  button {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 10px 12px;
    border-radius: 14px;
    background: var(--sunken);
    text-align: start;
  }

  .count {
    font-size: 0.825rem;
  }

  [aria-pressed="true"] {
    background: var(--paper);
    color: var(--ink);
  }

  @media (forced-colors: active) {
    [aria-pressed="true"] {
      border: 2px solid;
    }
  }
</style>
