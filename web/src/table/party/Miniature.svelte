<!-- For the history: the emblem of a match's end, and the marks of those who hid among the rest. -->
<script lang="ts">
  import type { Seat } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import Emblem from "../faces/Emblem.svelte";

  const { art, seats }: { art: string; seats: Seat[] } = $props();
</script>

<div>
  <Emblem name={art} size="68px" />
  <span>
    {#each seats as seat (seat)}<Chip {seat} size={16} />{/each}
  </span>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    height: 100%;
  }

  span {
    display: flex;
    gap: 3px;
  }
</style>
