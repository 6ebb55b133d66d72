<!-- Asks before a match, a tournament or the host's role is given up. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Command } from "../protocol";
  import type { LiveRoom } from "./live.svelte";
  import Question from "./Question.svelte";

  interface Props {
    live: LiveRoom;
    command: Command;
    from: "match" | "tournament" | "hosting";
    /** The button that says yes. */
    yes: string;
    onclose: () => void;
  }

  const { from, ...question }: Props = $props();
</script>

<Question
  {...question}
  title={t(`web-leave-${from}-title`)}
  warnings={[t(`web-leave-${from}-warning`)]}
  no={t("web-stay")}
/>
