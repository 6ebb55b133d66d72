<!-- The way to the big screen, and the host's say over whether anyone may watch. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";

  const { live, now }: { live: LiveRoom; now: Snapshot } = $props();
  const room = $derived(now.room);
</script>

<div class="muted">
  {#if room.watching}
    <a href="tv/{room.code}" target="_blank">{t("web-big-screen")}</a>
    {#if room.spectators.screens > 0}({t("web-screens", { count: room.spectators.screens })}){/if}
  {:else}
    {t("web-no-spectators")}
  {/if}
  {#if now.hosting}
    <button onclick={() => live.send({ type: "configure", watching: !room.watching })}>
      {t(room.watching ? "web-forbid-watching" : "web-allow-watching")}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  button {
    margin-left: auto;
    padding: 4px 10px;
    border-radius: 14px;
    background: var(--sunken);
    color: var(--text);
  }
</style>
