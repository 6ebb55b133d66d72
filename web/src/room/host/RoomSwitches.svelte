<!-- The settings that the host can change at any time, even during a match. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { RoomInfo } from "../../protocol";
  import type { LiveRoom } from "../live.svelte";

  const { live, room }: { live: LiveRoom; room: RoomInfo } = $props();
</script>

{#snippet toggle(key: "rotate" | "locked")}
  <button
    role="switch"
    aria-checked={room[key]}
    onclick={() => live.send({ type: "configure", [key]: !room[key] })}
  >
    {t(`${key}-on`)}
  </button>
{/snippet}

<div>
  {#if !room.tournament}{@render toggle("rotate")}{/if}
  {@render toggle("locked")}
</div>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    min-height: 44px;
    padding-right: 56px;
    border-radius: 8px;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: start;
  }

  button::before,
  button::after {
    position: absolute;
    inset: 0 0 0 auto;
    width: 46px;
    height: 28px;
    margin: auto;
    border: 1.5px solid var(--line-strong);
    border-radius: 14px;
    content: "";
  }

  button::after {
    right: 22px;
    width: 20px;
    height: 20px;
    border-width: 10px;
    transition: right 120ms;
  }

  [aria-checked="true"]::before {
    border-color: var(--accent);
    background: var(--accent);
  }

  [aria-checked="true"]::after {
    right: 4px;
    border-color: var(--on-accent);
  }
</style>
