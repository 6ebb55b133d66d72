<!-- A word that flashes over the table. The log says the same at length. -->
<script lang="ts">
  import type { Seat, UnoEvent } from "../../protocol";
  import { shoutOf } from "./drama";

  const { events, viewer }: { events: UnoEvent[]; viewer: Seat | null } = $props();
  let shout = $state.raw<{ text: string }>();

  $effect(() => {
    const text = shoutOf(events, viewer);
    if (text) shout = { text };
  });
</script>

{#if shout}
  {#key shout}<p class="display" aria-hidden="true">{shout.text}</p>{/key}
{/if}

<style>
  p {
    position: absolute;
    top: 0;
    left: 50%;
    padding: 6px 16px;
    translate: -50%;
    rotate: -3deg;
    border-radius: 14px;
    background: var(--paper);
    box-shadow: 0 4px 16px #0007;
    color: var(--ink);
    font-size: clamp(1.1rem, 4cqw, 1.6rem);
    white-space: nowrap;
    visibility: hidden;
    pointer-events: none;
    animation: shout 1600ms ease-out;
  }

  @keyframes shout {
    0% {
      scale: 0.4;
      visibility: visible;
    }

    10% {
      scale: 1.1;
    }

    16%,
    85% {
      scale: 1;
      opacity: 1;
    }

    100% {
      opacity: 0;
    }
  }
</style>
