<!-- Whose move it is, what to do, and the time left. It keeps its height whatever it says. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Deadline } from "../games/types";
  import { Countdown } from "./countdown.svelte";

  const { text, own, deadline }: { text: string; own: boolean; deadline: Deadline | null } =
    $props();
  const countdown = new Countdown(() => deadline);
</script>

<div class="display">
  <!-- A new element each time, whatever a translator has done to the last. -->
  {#key text}<p class={{ own }}>{text}</p>{/key}
  {#if countdown.seconds !== null}
    <span
      class={{ urgent: countdown.urgent }}
      role="timer"
      aria-label={t("web-time-left", { seconds: countdown.seconds })}
    >
      {countdown.seconds}
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    height: 38px;
    padding: 0 10px;
    font-size: clamp(0.95rem, 3cqmin, 1.2rem);
  }

  p {
    max-height: 100%;
    overflow: hidden;
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .own {
    color: #ffd54d;
  }

  span {
    flex: none;
    width: 2.3em;
    padding: 3px 0;
    border-radius: 1em;
    background: var(--felt-deep);
    font-size: 0.9em;
    text-align: center;
  }

  .urgent {
    background: #ff8a66;
    color: var(--ink);
  }
</style>
