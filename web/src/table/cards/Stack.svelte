<!-- A face-down pile, as thick as it is deep, with its count. It fills the width it is given. -->
<script lang="ts">
  import Back from "./Back.svelte";

  const { count }: { count: number } = $props();
  const thickness = $derived(Math.min(4, Math.ceil(count / 5)));
</script>

<span class={["stack-of-cards", { empty: count === 0 }]} aria-hidden="true">
  {#each { length: thickness }, layer (layer)}
    <span class="layer" style:translate="{-layer}px {-layer * 2}px"><Back /></span>
  {/each}
  {#if count > 0}<span class="count display">{count}</span>{/if}
</span>

<style>
  .stack-of-cards {
    position: relative;
    display: block;
    aspect-ratio: 5 / 7;
    border-radius: 10% / 7%;
  }

  .empty {
    border: 2px dashed #fff3;
  }

  .layer {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: 0 1px 2px #0007;
  }

  .count {
    position: absolute;
    bottom: -8px;
    left: 50%;
    padding: 2px 8px;
    translate: -50%;
    border-radius: 10px;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.85rem;
  }
</style>
