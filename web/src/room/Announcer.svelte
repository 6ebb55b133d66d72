<!-- Reads out to a screen reader what others see happen. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../app/words.svelte";
  import { say } from "../games/phrases";
  import { tables } from "../games/tables.svelte";
  import { isCardDown, isTelltale } from "./discretion";
  import { playersOf } from "./frame";
  import type { Snapshot } from "./live.svelte";
  import { tell } from "./log";

  const KEPT = 5;
  const { now }: { now: Snapshot } = $props();
  /** A `hushed` one has a hidden team's talk in it. */
  let lines = $state.raw<{ text: string; hushed: boolean }[]>([]);
  let before: Snapshot | undefined;

  /** One who was awaited already is told only if they are now asked for something else. */
  function callToMove(): string | undefined {
    const { awaited, scene, room } = now;
    const prompt = scene?.prompt;
    if (!awaited) return;
    if (!before?.awaited) return t("web-your-turn");
    const isNew = prompt && prompt.id !== before.scene?.prompt?.id;
    return isNew && tables[room.game] ? say(prompt, playersOf(room)) : undefined;
  }

  $effect(() => {
    const { news, described, room } = now;
    untrack(() => {
      if (news.some((event) => event.type === "erased")) lines = [];
      const told = news.map((event, index) =>
        isTelltale(event, now)
          ? null
          : tell({ event, told: described?.told[index], seats: room.seats }),
      );
      const text = [...told, callToMove()].filter(Boolean).join(" ");
      const hushed = !isCardDown(now) && news.some((event) => "only" in event);
      if (text) lines = [...lines, { text, hushed }].slice(-KEPT);
    });
    before = now;
  });
</script>

<div class="unseen" aria-live="polite">
  {#each lines.filter(({ hushed }) => !hushed || !isCardDown(now)) as line (line)}<p>
      {line.text}
    </p>{/each}
</div>
