<!-- Who is watching, the way to the big screen, and the host's say over both. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import type { MemberId } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";

  const { live, now, onpick }: { live: LiveRoom; now: Snapshot; onpick: (id: MemberId) => void } =
    $props();
  const room = $derived(now.room);
  const unnamed = $derived(room.spectators.count - room.spectators.some.length);
</script>

{#if room.spectators.count > 0}
  <div class="muted">
    <Icon name="eye" size={18} />
    {t("web-spectators", { count: room.spectators.count })}
    {#each room.spectators.some as person (person.id)}
      <button class="clipped" disabled={!now.hosting} onclick={() => onpick(person.id)}>
        {nameOf(person)}
      </button>
    {/each}
    {#if unnamed > 0}+{unnamed}{/if}
  </div>
{/if}

<div class="muted">
  {#if room.watching}
    <a href="tv/{room.code}" target="_blank">{t("web-big-screen")}</a>
    {#if room.spectators.screens > 0}({t("web-screens", { count: room.spectators.screens })}){/if}
  {:else}
    {t("web-no-spectators")}
  {/if}
  {#if now.hosting}
    <button
      class="switch"
      onclick={() => live.send({ type: "configure", watching: !room.watching })}
    >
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
    max-width: 140px;
    padding: 4px 10px;
    border-radius: 14px;
    background: var(--sunken);
    color: var(--text);
  }

  .switch {
    max-width: none;
    margin-left: auto;
  }
</style>
