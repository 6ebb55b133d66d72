<!-- The settings that most evenings leave alone. -->
<script lang="ts">
  import { range } from "../../app/range";
  import { t } from "../../app/words.svelte";
  import { CATALOG } from "../../catalog";
  import type { RoomInfo, Settings } from "../../protocol";
  import Choice from "../../ui/Choice.svelte";

  const ENTRANT_LIMITS = [4, 8, 16, 32, 64];
  const SECONDS = [10, 20, 30, 45, 60, 90, 120, 300];
  const { room, configure }: { room: RoomInfo; configure: (settings: Settings) => unknown } =
    $props();
  const { min, max, clock } = $derived(CATALOG[room.game]);
  // Another channel may have set any length.
  const seconds = $derived(
    SECONDS.includes(room.seconds) ? SECONDS : [...SECONDS, room.seconds].sort((a, b) => a - b),
  );
</script>

<div class="stack">
  {#if clock && room.clock !== "off"}
    <Choice
      label={t("web-seconds-a-move")}
      choices={seconds}
      value={room.seconds}
      name={String}
      onpick={(seconds) => configure({ seconds })}
    />
  {/if}
  <Choice
    label={t("web-capacity")}
    choices={room.tournament ? ENTRANT_LIMITS : range(min, max)}
    value={room.capacity}
    name={String}
    onpick={(capacity) =>
      configure(capacity === max && !room.tournament ? { all_seats: true } : { capacity })}
  />
  {#if !room.tournament}
    <Choice
      label={t("web-after-match")}
      choices={["stay", "close"] as const}
      value={room.after_match}
      name={(after) => t(`after_match-${after}`)}
      onpick={(after_match) => configure({ after_match })}
    />
  {/if}
</div>

<style>
  /* Nine numbers fit in one row on a phone. */
  div :global(.many button) {
    min-width: 28px;
    padding-inline: 2px;
  }
</style>
