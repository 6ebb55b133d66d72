<!-- An account's address, whether it is confirmed, and its password. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Icon from "../ui/Icon.svelte";
  import { account } from "./account.svelte";
  import PasswordDialog from "./PasswordDialog.svelte";
  import Resend from "./Resend.svelte";
  import Section from "./Section.svelte";

  const { email, verified, mail }: { email: string; verified: boolean; mail: boolean } = $props();
  let changing = $state(false);

  /** The letter's link opens in another tab. */
  function lookAgain() {
    if (!verified && !document.hidden) account.refresh().catch(() => undefined);
  }
</script>

<svelte:document onvisibilitychange={lookAgain} />

<Section title={t("account-email-title")}>
  <div>
    <p>{email}</p>
    {#if verified}
      <p class="verified"><Icon name="check" size={16} />{t("account-verified")}</p>
    {:else}
      <p class="muted">{t(mail ? "account-unverified" : "account-no-mail")}</p>
    {/if}
  </div>
  {#if mail && !verified}<Resend />{/if}
  <button class="button" aria-haspopup="dialog" onclick={() => (changing = true)}>
    {t("account-change-password")}
  </button>
</Section>

{#if changing}<PasswordDialog {email} onclose={() => (changing = false)} />{/if}

<style>
  .verified {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--good);
    font-size: 0.875rem;
  }
</style>
