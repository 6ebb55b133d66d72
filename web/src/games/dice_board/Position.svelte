<!-- The board as a match left it, in miniature. -->
<script lang="ts">
  import Chip from "../../ui/Chip.svelte";
  import type { ViewOf } from "../types";

  const SIDE = 6;
  const { view }: { view: ViewOf<"dice_board"> } = $props();
  const line = $derived(view.line.map(({ row, col }) => (row - 1) * SIDE + col - 1));
</script>

<div>
  {#each view.board as owner, index (index)}
    <span class={{ winning: line.includes(index) }}>
      {#if owner !== "."}<Chip seat={Number(owner)} />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(6, minmax(0, 1fr)) / repeat(6, minmax(0, 1fr));
    gap: 1px;
    height: 100%;
  }

  span {
    padding: 1px;
    border-radius: 3px;
    background: #ffffff1a;
  }

  .winning {
    background: var(--paper);
  }
</style>
