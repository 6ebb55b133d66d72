<!-- The viewer's place, over the hand that they have played out. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { text, children }: { text: string | undefined; children: Snippet } = $props();
</script>

<div>
  {#if text}<p class="display">{text}</p>{/if}
  {@render children()}
</div>

<style>
  div {
    position: relative;
  }

  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: #ffd54d;
    font-size: 1.2rem;
  }
</style>
