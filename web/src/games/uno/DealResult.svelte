<!-- Who won the deal, and the scores. The next deal is already on, so it covers only the seats. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Seat, UnoEvent, UnoView } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import type { Player } from "../types";

  interface Props {
    view: UnoView;
    events: UnoEvent[];
    players: Player[];
    viewer: Seat | null;
    replaying: boolean;
  }

  const SHOWN_MS = 6000;
  const { view, events, players, viewer, replaying }: Props = $props();
  let won = $state.raw<Extract<UnoEvent, { type: "deal_won" }>>();

  $effect(() => {
    const moved = events.some((event) => event.type === "played" && event.seat === viewer);
    // The last deal is followed by the match's own result.
    if (events.some((event) => event.type === "redealt")) {
      won = events.find((event) => event.type === "deal_won");
    } else if (replaying || moved) {
      won = undefined;
    }
  });

  $effect(() => {
    if (!won || replaying) return;
    const timer = setTimeout(() => (won = undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  const standings = $derived(
    view.players
      .flatMap(({ excluded, score = 0 }, seat) => (excluded ? [] : { seat, score }))
      .sort((one, other) => other.score - one.score),
  );
</script>

<!-- A screen reader is told the same by the narration, and finds the scores at the seats. -->
{#if won}
  <div class="display" aria-hidden="true" data-deal-result>
    <p>
      <span class="clipped">
        {t(won.seat === viewer ? "web-uno-deal-won-own" : "web-uno-deal-won", {
          name: players[won.seat]?.name ?? "",
        })}
      </span>
      <span class="gain">+{won.points}</span>
    </p>
    <ul style:--columns={standings.length > 4 ? 3 : 2}>
      {#each standings as { seat, score } (seat)}
        <li class={{ winner: seat === won.seat }}>
          <Chip {seat} size="1em" />
          <bdi class="clipped">{seat === viewer ? t("web-you") : players[seat]?.name}</bdi>
          {score}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 2;
    top: 6px;
    right: 6px;
    left: 6px;
    max-width: 36em;
    margin: auto;
    padding: 0.5em 0.6em;
    border-radius: 16px;
    background: var(--paper);
    box-shadow: 0 4px 16px #0007;
    color: var(--ink);
    font-size: clamp(0.78rem, 2.7cqmin, 1.1rem);
    pointer-events: none;
    animation: drop 260ms ease-out;
  }

  p {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    margin-bottom: 0.3em;
    font-size: 1.3em;
    line-height: 1.3;
  }

  .gain {
    color: #12704f;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0 0.4em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.2em 0.35em;
    border-radius: 0.6em;
  }

  li > :global(svg) {
    flex: none;
  }

  bdi {
    flex: 1;
  }

  .winner {
    background: var(--gold);
  }

  /* A phone on its side has the seats on the left. */
  @container table (max-height: 430px) and (min-width: 540px) {
    div {
      right: 50%;
    }
  }

  @keyframes drop {
    from {
      translate: 0 -16px;
      opacity: 0;
    }
  }
</style>
