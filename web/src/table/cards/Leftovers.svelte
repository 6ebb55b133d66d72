<!-- How a card game ended, in miniature: one telling card, and how many each seat still held. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Chip from "../../ui/Chip.svelte";

  const { players, children }: { players: { cards: number }[]; children: Snippet } = $props();
</script>

<div class="leftovers display">
  <div class="card">{@render children()}</div>
  <div>
    {#each players as { cards }, seat (seat)}
      <span><Chip {seat} size={14} />{cards}</span>
    {/each}
  </div>
</div>

<style>
  .leftovers {
    display: grid;
    grid-template-columns: 56% auto;
    align-items: center;
    justify-content: space-evenly;
    height: 100%;
    font-size: 0.8rem;
  }

  .card {
    rotate: -6deg;
    filter: drop-shadow(0 2px 3px #0007);
  }

  span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
</style>
