<!-- Logging out, with a warning for a guest, who could not come back. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";
  import { farewell, isGuest } from "./logins";
  import Section from "./Section.svelte";

  const { now }: { now: Account } = $props();
  let asking = $state(false);

  const onclose = () => (asking = false);

  async function logOut(everywhere: boolean) {
    await api.logOut({ everywhere });
    await farewell(t("account-logged-out"));
  }
</script>

<Section title={t("account-logins")}>
  {#if isGuest(now)}
    <button class="button" aria-haspopup="dialog" onclick={() => (asking = true)}>
      <Icon name="leave" />{t("account-log-out")}
    </button>
  {:else}
    <Action work={() => logOut(false)}><Icon name="leave" />{t("account-log-out")}</Action>
    <Action work={() => logOut(true)}>{t("account-log-out-everywhere")}</Action>
  {/if}
</Section>

{#if asking}
  <Dialog title={t("account-guest-log-out-title")} {onclose}>
    <p>{t("account-guest-log-out-warning")}</p>
    <button class="button primary" onclick={onclose}>{t("web-stay")}</button>
    <Action work={() => logOut(false)} look="danger">{t("account-guest-log-out")}</Action>
  </Dialog>
{/if}
