<!-- The end of a match in miniature: the game's cover, and who still held anything. -->
<script lang="ts">
  import Chip from "../../ui/Chip.svelte";
  import Cover from "../Cover.svelte";
  import type { PositionProps } from "../types";

  const MOST_SHOWN = 3;
  const { view, scene }: PositionProps = $props();
  const holders = $derived(
    scene.seats
      .map(({ holding }, seat) => ({ seat, count: Object.values<number>(holding ?? {})[0] }))
      .filter(({ count }) => count)
      .slice(0, MOST_SHOWN),
  );
</script>

<div class="position display">
  <Cover game={view.game} />
  <div>
    {#each holders as { seat, count } (seat)}<span><Chip {seat} size={14} />{count}</span>{/each}
  </div>
</div>

<style>
  .position {
    display: grid;
    align-content: center;
    height: 100%;
    font-size: 0.8rem;
  }

  .position div,
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
  }
</style>
