<!-- How the match ended, and what comes next. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { Player } from "../../games/look";
  import type { GameView, Placing } from "../../protocol";
  import { announcePage } from "../../ui/focus";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import IconLink from "../../ui/IconLink.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import NextMatch from "../NextMatch.svelte";
  import { hasWon, whoWon } from "../result";
  import Confetti from "./Confetti.svelte";
  import Ranking from "./Ranking.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    view: GameView;
    players: Player[];
    ranking: Placing[];
  }

  const { live, now, view, players, ranking }: Props = $props();
  const id = $props.id();
  /** Seen as it happened, rather than found on arriving. */
  const fresh = untrack(() => now.news.length > 0);
  let folded = $state(false);
  let heading: HTMLElement;

  const won = $derived(hasWon(ranking, now.you.seat));
  const headline = $derived(won ? t("web-you-win") : whoWon(ranking, players));
</script>

{#if won && fresh}<Confetti />{/if}

<section
  class={["panel", { fresh }]}
  aria-labelledby={id}
  onanimationend={() => announcePage(heading)}
>
  <div class={["head", { folded }]}>
    <span class="cup"><Icon name="trophy" /></span>
    <h2 {id} tabindex="-1" bind:this={heading} {@attach announcePage}>{headline}</h2>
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
  {#if !folded}<Ranking {now} {view} {players} {ranking} />{/if}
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
    max-height: calc(100dvh - 2 * var(--bar) - 16px);
    padding: 10px 12px 15px;
  }

  /* The winning move plays out first, and a late tap meant for the table cannot start a rematch. */
  .fresh {
    animation: rise 350ms 1300ms backwards ease-out;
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
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }

  @keyframes rise {
    from {
      translate: 0 24px;
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
