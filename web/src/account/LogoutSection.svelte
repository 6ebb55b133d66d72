<!-- Logging out, with a warning for a guest, who could not come back, and a word on the bot's chat. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Account, Logout } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";
  import { farewell, isGuest } from "./logins";
  import Section from "./Section.svelte";

  const { now }: { now: Account } = $props();
  let asking = $state(false);

  const onclose = () => (asking = false);

  async function logOut(logout: Logout) {
    await api.logOut(logout);
    await farewell(t("account-logged-out"));
  }
</script>

<Section title={t("account-logins")}>
  {#if isGuest(now)}
    <button class="button" aria-haspopup="dialog" onclick={() => (asking = true)}>
      <Icon name="leave" />{t("account-log-out")}
    </button>
  {:else}
    <Action work={() => logOut({})}><Icon name="leave" />{t("account-log-out")}</Action>
    {#if now.telegram}
      <button class="button" aria-haspopup="dialog" onclick={() => (asking = true)}>
        {t("account-log-out-everywhere")}
      </button>
    {:else}
      <Action work={() => logOut({ everywhere: true })}>{t("account-log-out-everywhere")}</Action>
    {/if}
  {/if}
</Section>

{#if asking && now.telegram}
  <Dialog title={t("account-log-out-everywhere")} {onclose}>
    <p>{t("account-everywhere-telegram")}</p>
    {#if now.email === null}
      <p class="muted">{t("account-telegram-only")}</p>
    {:else}
      <Action work={() => logOut({ everywhere: true, unlink_telegram: true })} look="primary">
        {t("account-log-out-and-unlink")}
      </Action>
    {/if}
    <Action work={() => logOut({ everywhere: true })}>{t("account-log-out-keep-telegram")}</Action>
  </Dialog>
{:else if asking}
  <Dialog title={t("account-guest-log-out-title")} {onclose}>
    <p>{t("account-guest-log-out-warning")}</p>
    <button class="button primary" onclick={onclose}>{t("web-stay")}</button>
    <Action work={() => logOut({})} look="danger">{t("account-guest-log-out")}</Action>
  </Dialog>
{/if}
