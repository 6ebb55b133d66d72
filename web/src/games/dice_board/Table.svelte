<!-- The dice_board table: players, the board, and the dice. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { DiceBoardAction } from "../../protocol";
  import MoveButton from "../../table/MoveButton.svelte";
  import Prompt from "../../table/Prompt.svelte";
  import Seats from "../../table/Seats.svelte";
  import type { TableProps } from "../types";
  import Board from "./Board.svelte";
  import Die from "./Die.svelte";

  const {
    view,
    actions,
    events,
    players,
    viewer,
    awaiting,
    awaited,
    deadline,
    act,
    prompt,
    replaying,
  }: TableProps<"dice_board", DiceBoardAction> = $props();

  const [first, second] = $derived(view.dice ?? [6, 6]);
  const over = $derived(awaiting.length === 0 && !replaying);

  let left: Die;
  let right: Die;
  $effect(() => {
    if (!events.some(({ type }) => type === "rolled")) return;
    untrack(() => {
      left.tumble(1);
      right.tumble(-1);
    });
  });
</script>

<div class={["layout", { over }]}>
  <Seats {players} {viewer} {awaiting} {deadline} />
  <div class="middle">
    <Board {view} {actions} {players} awaiting={awaiting[0] ?? null} {act} />
  </div>
  <div class="controls">
    <Prompt text={prompt} own={awaited} {deadline} />
    <div class="tray">
      <div
        class={["dice", { unrolled: !view.dice }]}
        role="img"
        aria-label={view.dice
          ? t("web-dice_board-dice", { first, second })
          : t("web-dice_board-no-dice")}
      >
        <Die value={first} bind:this={left} />
        <Die value={second} bind:this={right} />
      </div>
      {#if viewer !== null && !replaying && !over && !view.rolls_itself}
        <MoveButton action={actions.find(({ type }) => type === "roll")} {act}>
          {t("web-dice_board-roll")}
        </MoveButton>
      {/if}
    </div>
  </div>
</div>

<style>
  .layout {
    --die: 50px;

    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .middle {
    display: grid;
    place-items: center;
    margin: 6px 8px 0;
    container-type: size;
  }

  .tray {
    display: flex;
    justify-content: center;
    gap: 18px;
    padding: 0 16px 16px;
  }

  .tray :global(button) {
    flex: 0 1 200px;
  }

  .dice {
    display: flex;
    gap: 10px;
  }

  .unrolled {
    opacity: 0.3;
  }

  /* The result has taken most of a small screen, and names the players, so only the board stays. */
  @container table (max-height: 430px) and (max-width: 539px) {
    .over {
      grid-template-rows: minmax(0, 1fr);
      padding-bottom: 6px;
    }

    .over > :global(:not(.middle)) {
      display: none;
    }
  }

  /* A phone on its side: the board takes the whole height. */
  @container table (max-height: 430px) and (min-width: 540px) {
    .layout {
      grid-template: minmax(0, 1fr) auto / 100cqh minmax(0, 1fr);
    }

    .middle {
      grid-area: 1 / 1 / 3;
      margin: 6px;
    }
  }

  @container table (min-aspect-ratio: 5 / 4) and (min-height: 431px) {
    .layout {
      --die: clamp(50px, 13cqh, 78px);

      grid-template-columns: minmax(0, 1fr) minmax(200px, 30%);
    }

    .layout > :global(:first-child) {
      grid-column: 1 / -1;
    }

    .middle {
      margin: 10px 0 20px 20px;
    }

    .controls {
      align-self: center;
      padding-bottom: 20px;
    }

    .controls > :global(:first-child) {
      flex-direction: column;
      justify-content: end;
      height: 100px;
    }

    .tray {
      flex-direction: column;
      align-items: center;
      gap: 26px;
      padding-top: 22px;
    }

    .tray :global(button) {
      flex: none;
      width: 100%;
      max-width: 200px;
    }
  }
</style>
