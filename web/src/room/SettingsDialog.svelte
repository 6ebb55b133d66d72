<!-- A member's own choices: name, language, notifications, and leaving. -->
<script lang="ts">
  import { onDestroy } from "svelte";

  import { kept } from "../app/address";
  import { t } from "../app/words.svelte";
  import NotifySwitch from "../phone/NotifySwitch.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import NameAndLanguage from "../ui/NameAndLanguage.svelte";
  import LeaveDialog from "./LeaveDialog.svelte";
  import { leavingCosts } from "./leaving";
  import type { LiveRoom, Snapshot } from "./live.svelte";

  const { live, now, onclose }: { live: LiveRoom; now: Snapshot; onclose: () => void } = $props();
  let confirming = $state(false);

  function leave() {
    confirming = leavingCosts(now).length > 0;
    if (!confirming) void live.send({ type: "leave" });
  }

  // Whoever closes the sheet means to stay.
  onDestroy(() => live.cancel("leave"));
</script>

<Dialog title={t("web-settings")} {onclose}>
  <NameAndLanguage onrenamed={onclose} />
  <!-- Telegram's views have no notifications. -->
  {#if !kept().miniApp}<NotifySwitch />{/if}
  {#if now.room.phase !== "playing"}
    <a class="button" href="account"><Icon name="person" />{t("web-account")}</a>
  {/if}
  {#if !live.closed}
    <button class="button danger" onclick={leave}>
      <Icon name="leave" />{t("web-leave")}
    </button>
  {/if}
</Dialog>

{#if confirming}
  <LeaveDialog
    {live}
    command={{ type: "leave" }}
    {now}
    yes={t("web-leave-confirm")}
    onclose={() => (confirming = false)}
  />
{/if}
