<!-- Asks before a command that cannot be undone. Closing it takes back a yes that is still unsent. -->
<script lang="ts">
  import { onDestroy } from "svelte";

  import { t } from "../app/words.svelte";
  import type { Command } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import type { LiveRoom } from "./live.svelte";

  interface Props {
    live: LiveRoom;
    command: Command;
    title: string;
    warnings: string[];
    yes: string;
    no?: string;
    onclose: () => void;
  }

  const { live, command, title, warnings, yes, no, onclose }: Props = $props();
  let waiting: Command["type"] | undefined;

  async function confirm() {
    if (waiting) return;
    waiting = command.type;
    await live.send(command);
    if (!waiting) return;
    waiting = undefined;
    onclose();
  }

  onDestroy(() => {
    if (waiting) live.cancel(waiting);
    waiting = undefined;
  });
</script>

<Dialog {title} {onclose}>
  {#each warnings as warning (warning)}<p>{warning}</p>{/each}
  {#if live.connection === "lost"}<p class="error" role="status">{t("web-question-lost")}</p>{/if}
  <div class="buttons">
    <button class="button danger" onclick={confirm}>{yes}</button>
    <button class="button" onclick={onclose}>{no ?? t("web-cancel")}</button>
  </div>
</Dialog>
