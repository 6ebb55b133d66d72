<!-- How the match ended, and what comes next. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import Club from "../../club/Club.svelte";
  import type { Player } from "../../games/types";
  import type { GameView, Placing } from "../../protocol";
  import { announcePage } from "../../ui/focus";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import IconLink from "../../ui/IconLink.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import NextMatch from "../NextMatch.svelte";
  import { hasWon, whoWon, winnersOf } from "../result";
  import Ranking from "./Ranking.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    view: GameView;
    players: Player[];
    ranking: Placing[];
    /** Seen as it happened, rather than found on arriving. */
    fresh: boolean;
  }

  const { live, now, view, players, ranking, fresh }: Props = $props();
  const id = $props.id();
  let folded = $state(false);

  const won = $derived(hasWon(now, now.you.seat));
  const headline = $derived(won ? t("web-you-win") : whoWon(now, players));
</script>

{#if won && fresh}
  <!-- Fetched only for a winner, which keeps it out of the first load. -->
  {#await import("./Confetti.svelte").catch(() => undefined) then confetti}
    {#if confetti}<confetti.default />{/if}
  {/await}
{/if}

<section class={["panel", { fresh }]} aria-labelledby={id}>
  <div class={["head", { folded }]}>
    {#if winnersOf(now).length > 0}<span class="cup"><Icon name="trophy" /></span>{/if}
    <h2 {id} tabindex="-1" {@attach announcePage}>{headline}</h2>
    {#if now.you.seat !== null}
      <IconLink href="history" icon="history" label={t("web-history")} />
    {/if}
    <IconButton
      icon="down"
      label={t("web-ranking")}
      aria-expanded={!folded}
      onclick={() => (folded = !folded)}
    />
  </div>
  {#if !folded}
    <Ranking {now} {view} {players} {ranking} />
    {#if now.unrated}
      {const unrated = $derived(now.unrated)}
      <Club>{#snippet children(club)}<club.Unrated {unrated} {players} />{/snippet}</Club>
    {/if}
  {/if}
  {#if live.closed}
    <p class="muted">{t("closed-room_closed")}</p>
    <a class="button primary" href=".">{t("web-home")}</a>
  {:else if now.room.fixture}
    <p class="muted">{t("web-back-to-hall")}</p>
  {:else}
    <NextMatch {live} {now} onchange={() => live.send({ type: "choose_game", game: view.game })} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 10px;
    padding: 10px 12px 15px;
  }

  .fresh {
    animation: rise 350ms ease-out;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .folded :global(button) {
    rotate: 180deg;
  }

  .cup {
    padding: 8px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
  }

  @media (max-width: 440px), (max-height: 660px) {
    section {
      gap: 4px;
      padding: 2px 8px 10px;
    }

    .head {
      gap: 0;
      padding-left: 6px;
    }

    .cup {
      display: none;
    }

    h2 {
      font-size: 1rem;
    }

    section :global(.buttons .button) {
      min-height: 42px;
    }
  }

  @keyframes rise {
    from {
      translate: 0 24px;
      opacity: 0;
    }
  }
</style>
