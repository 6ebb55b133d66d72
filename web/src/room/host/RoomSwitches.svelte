<!-- The settings that the host can change at any time, even during a match. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { RoomInfo } from "../../protocol";
  import Switch from "../../ui/Switch.svelte";
  import type { LiveRoom } from "../live.svelte";

  const { live, room }: { live: LiveRoom; room: RoomInfo } = $props();
</script>

{#snippet toggle(key: "rotate" | "locked")}
  <Switch
    label={t(`${key}-on`)}
    on={room[key]}
    onclick={() => live.send({ type: "configure", [key]: !room[key] })}
  />
{/snippet}

<div>
  {#if !room.tournament}{@render toggle("rotate")}{/if}
  {@render toggle("locked")}
</div>
