<!-- The 6×6 board: a table to a screen reader, with a button in each cell that can be picked. -->
<script lang="ts">
  import type { TransitionConfig } from "svelte/transition";

  import { t } from "../../app/words.svelte";
  import type { Cell, DiceBoardAction, DiceBoardView, Seat } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import { ms } from "../../ui/motion";
  import type { Player } from "../types";

  interface Props {
    view: DiceBoardView;
    actions: DiceBoardAction[];
    players: Player[];
    awaiting: Seat | null;
    act: (action: DiceBoardAction) => void;
  }

  const NUMBERS = [1, 2, 3, 4, 5, 6];
  const { view, actions, players, awaiting, act }: Props = $props();
  const [from, to] = $derived([view.line[0], view.line.at(-1)]);

  function ownerOf({ row, col }: Cell): Player | undefined {
    return players[Number(view.board[(row - 1) * NUMBERS.length + col - 1])];
  }

  function drop(_: Element): TransitionConfig {
    return {
      duration: ms(320),
      css: (t) => `scale: ${2 - backOut(t)}; opacity: ${Math.min(1, t * 3)}`,
    };
  }

  function knockOff(_: Element): TransitionConfig {
    return {
      duration: ms(600),
      css: (t, u) =>
        `z-index: 2; translate: ${u * 130}% ${u * (u - 0.75) * 700}%; rotate: ${u * 260}deg; opacity: ${Math.min(1, t * 3)}`,
    };
  }

  /** Overshoots and settles. Svelte's own would be one more file in the first load. */
  function backOut(time: number): number {
    return 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2;
  }
</script>

<div class="board" data-arrows>
  <div class="grid" role="table" aria-label={t("dice_board-board")}>
    <div role="row">
      <span role="cell"></span>
      {#each NUMBERS as col (col)}
        <span role="columnheader" class={{ named: view.offered.some((cell) => cell.col === col) }}>
          {col}
        </span>
      {/each}
    </div>
    {#each NUMBERS as row (row)}
      <div role="row">
        <span role="rowheader" class={{ named: view.offered.some((cell) => cell.row === row) }}>
          {row}
        </span>
        {#each NUMBERS as col (col)}
          {const here = (cell: Cell | null) => cell?.row === row && cell.col === col}
          {const owner = $derived(ownerOf({ row, col }))}
          {const action = $derived(
            actions.find((action) => action.type === "place" && here(action)),
          )}
          <div
            role="cell"
            class={[
              "cell",
              { dark: (row + col) % 2 === 1, last: here(view.last), winning: view.line.some(here) },
            ]}
            aria-label={owner?.name ?? t("web-dice_board-empty")}
          >
            {#each owner ? [owner.seat] : [] as seat (seat)}
              <span class="chip" in:drop out:knockOff><Chip {seat} /></span>
            {/each}
            {#if action}
              <button
                class="offer"
                data-move
                aria-label={owner
                  ? t("web-dice_board-capture", { row, col, name: owner.name })
                  : t("web-dice_board-take", { row, col })}
                onclick={() => act(action)}
              >
                {#if !owner && awaiting !== null}
                  <span class="chip ghost"><Chip seat={awaiting} /></span>
                {/if}
              </button>
            {:else if view.offered.some(here)}
              <span class="offer theirs"></span>
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
  {#if from && to}
    <svg class="line" viewBox="0.5 0.5 6 6" aria-hidden="true">
      <path d="M{from.col} {from.row}L{to.col} {to.row}" pathLength="1" />
    </svg>
  {/if}
</div>

<style>
  .board {
    --side: min(100cqw, 100cqh);
    --margin: calc(var(--side) * 0.055);

    position: relative;
    width: var(--side);
    height: var(--side);
    padding: 0 calc(var(--margin) / 3) calc(var(--margin) / 3) 0;
    border-radius: calc(var(--side) * 0.045);
    background: var(--felt-deep);
  }

  .grid {
    display: grid;
    grid-template-rows: var(--margin) repeat(6, minmax(0, 1fr));
    height: 100%;
  }

  [role="row"] {
    display: grid;
    grid-template: minmax(0, 1fr) / var(--margin) repeat(6, minmax(0, 1fr));
  }

  [role$="header"] {
    place-self: center;
    color: #9dbcaf;
    font: 800 calc(var(--side) * 0.036) / 1 var(--display);
  }

  .named {
    color: var(--gold);
  }

  .cell {
    position: relative;
    margin: 3%;
    border-radius: 16%;
    background: var(--paper);
  }

  .dark {
    background: #ece2c8;
  }

  .last {
    box-shadow: inset 0 0 0 3px #22201c66;
  }

  .winning {
    background: #ffe38a;
    box-shadow: 0 0 14px 2px var(--gold);
  }

  .chip {
    position: absolute;
    inset: 13%;
  }

  .winning .chip {
    animation: cheer 500ms 500ms 4 alternate ease-in-out;
  }

  .ghost {
    inset: 24%;
    opacity: 0.45;
    transition:
      inset 120ms,
      opacity 120ms;
  }

  button:is(:hover, :focus-visible) .ghost {
    inset: 14%;
    opacity: 0.75;
  }

  .offer {
    position: absolute;
    z-index: 1;
    inset: -2px;
    border: 4px solid var(--gold);
    border-radius: 19%;
    background: #f2b70533;
    box-shadow:
      inset 0 0 0 2px var(--ink),
      0 0 16px 3px var(--gold);
    /* The cells light up as the dice settle. */
    animation: offer 250ms 350ms backwards ease-out;
  }

  .theirs {
    inset: 2px;
    border: 3px dashed #22201caa;
    box-shadow: none;
  }

  .line {
    position: absolute;
    top: var(--margin);
    left: var(--margin);
    width: calc(var(--side) - var(--margin) * 4 / 3);
    fill: none;
    stroke: var(--ink);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    stroke-width: 0.09;
    animation: draw 450ms 300ms backwards ease-out;
  }

  @keyframes offer {
    from {
      scale: 1.25;
      opacity: 0;
    }
  }

  @keyframes cheer {
    to {
      scale: 1.2;
    }
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1.05;
    }
  }
</style>
