<!-- The key in miniature, with the words that stayed covered faded. -->
<script lang="ts">
  import { OWNERS } from "../../table/faces/owners";
  import type { View } from "./facts";

  const { view }: { view: View } = $props();
</script>

<div>
  {#each view.key ?? [] as side, index (index)}
    <span class={{ covered: !view.words[index]?.side }} style:background={OWNERS[side].fill}>
      {OWNERS[side].sign}
    </span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(5, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
    gap: 2px;
    height: 100%;
    font: 10px / 17px var(--body);
    font-variant-emoji: text;
    text-align: center;
  }

  span {
    border-radius: 3px;
  }

  .covered {
    opacity: 0.4;
  }
</style>
