<!-- Reads out to a screen reader what others see happen. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../app/words.svelte";
  import type { Snapshot } from "./live.svelte";
  import { tell } from "./log";

  const KEPT = 5;
  const { now }: { now: Snapshot } = $props();
  let lines = $state.raw<{ text: string }[]>([]);
  let wasAwaited = false;

  $effect(() => {
    const { news, room, awaited } = now;
    untrack(() => {
      if (news.some((event) => event.type === "erased")) lines = [];
      const told = news.map((event) => tell({ event, seats: room.seats }));
      const text = [...told, awaited && !wasAwaited && t("web-your-turn")]
        .filter(Boolean)
        .join(" ");
      if (text) lines = [...lines, { text }].slice(-KEPT);
    });
    wasAwaited = awaited;
  });
</script>

<div class="unseen" aria-live="polite">
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
