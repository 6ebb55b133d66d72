<!-- Asks before a match, a tournament or the host's role is given up, and says what will follow. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Command } from "../protocol";
  import { leavingCosts } from "./leaving";
  import type { LiveRoom, Snapshot } from "./live.svelte";
  import Question from "./Question.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    command: Command;
    /** The button that says yes. */
    yes: string;
    onclose: () => void;
  }

  const { now, ...question }: Props = $props();
  const staying = $derived(question.command.type !== "leave");
  const costs = $derived(leavingCosts(now, staying));
  const from = $derived.by(() => {
    if (costs[0] === "tournament") return "tournament";
    if (now.me && now.room.phase === "playing") return "match";
    return staying ? "role" : "hosting";
  });
</script>

<Question
  {...question}
  title={t(`web-leave-${from}-title`)}
  warnings={costs.map((cost) => t(`web-leave-${cost}-warning`))}
  no={t("web-stay")}
/>
