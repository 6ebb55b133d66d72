<!-- A word that flashes over the table. The log says the same at length. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Seat, UnoEvent } from "../../protocol";
  import { shoutOf, verdictOf } from "./effects";

  const [WORD_MS, VERDICT_MS] = [1600, 3500];
  const { events, viewer }: { events: UnoEvent[]; viewer: Seat | null } = $props();
  let shout = $state.raw<{ text: string; ms: number }>();

  $effect(() => {
    const [verdict, word] = [verdictOf(events, viewer), shoutOf(events, viewer)];
    if (verdict) shout = { text: verdict, ms: VERDICT_MS };
    else if (word && untrack(() => shout?.ms) !== VERDICT_MS) shout = { text: word, ms: WORD_MS };
  });

  // A timer, not the animation's end, so that it is also seen with reduced motion.
  $effect(() => {
    const timer = shout && setTimeout(() => (shout = undefined), shout.ms);
    return () => clearTimeout(timer);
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
    width: max-content;
    max-width: 94%;
    padding: 6px 16px;
    translate: -50%;
    rotate: -3deg;
    border-radius: 14px;
    background: var(--paper);
    box-shadow: 0 4px 16px #0007;
    color: var(--ink);
    font-size: clamp(1.1rem, 4cqw, 1.6rem);
    text-align: center;
    pointer-events: none;
    animation: shout 260ms ease-out;
  }

  @keyframes shout {
    0% {
      scale: 0.4;
    }

    60% {
      scale: 1.1;
    }
  }
</style>
