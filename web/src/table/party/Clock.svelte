<!-- What is left of a phase, in minutes and seconds. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Deadline } from "../../games/types";
  import { Countdown } from "../countdown.svelte";

  const { deadline }: { deadline: Deadline | null } = $props();
  const countdown = new Countdown(() => deadline);
  const { seconds, urgent } = $derived(countdown);
</script>

{#if seconds !== null}
  <span class={["display", { urgent }]} role="timer" aria-label={t("web-time-left", { seconds })}>
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
  </span>
{/if}

<style>
  span {
    flex: none;
    min-width: 3.1em;
    padding: 0.25em 0.4em;
    border-radius: 1em;
    background: var(--felt-deep);
    font-size: clamp(1.1em, 5.4cqmin, 1.8em);
    text-align: center;
  }

  .urgent {
    background: #ff8a66;
    color: var(--ink);
  }
</style>
