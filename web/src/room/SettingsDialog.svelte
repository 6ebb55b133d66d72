<!-- A member's own choices: name, language, and leaving. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import NameAndLanguage from "../ui/NameAndLanguage.svelte";
  import LeaveDialog from "./LeaveDialog.svelte";
  import type { LiveRoom, Snapshot } from "./live.svelte";

  const { live, now, onclose }: { live: LiveRoom; now: Snapshot; onclose: () => void } = $props();
  let confirming = $state(false);

  const withdraws = $derived.by(() => {
    const { fixture, tournament } = now.room;
    const own = tournament?.standings.find(({ id }) => id === now.you.member);
    return !!now.me && (!!fixture || (own?.status === "in" && tournament?.stage !== "over"));
  });

  function leave() {
    const forfeits = now.room.phase === "playing" && now.you.seat !== null;
    if ((forfeits || withdraws) && !confirming) confirming = true;
    else void live.send({ type: "leave" });
  }
</script>

<Dialog title={t("web-settings")} {onclose}>
  <NameAndLanguage onrenamed={onclose} />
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
    from={withdraws ? "tournament" : "match"}
    label={t("web-leave-confirm")}
    onleave={leave}
    onclose={() => (confirming = false)}
  />
{/if}
