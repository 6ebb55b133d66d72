<!-- An account's address, whether it is confirmed, and its password. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import { account } from "./account.svelte";
  import EmailDialog from "./EmailDialog.svelte";
  import PasswordDialog from "./PasswordDialog.svelte";
  import Resend from "./Resend.svelte";
  import Section from "./Section.svelte";

  const POLL_MS = 1000;
  /** The server gives a mail server less than this. */
  const PATIENCE_MS = 30_000;
  const { now, email }: { now: Account; email: string } = $props();
  const waits = $derived(!now.verified || now.pending_email !== null);
  const sending = $derived(now.letter === "sending");
  let changing = $state<"email" | "password">();

  const onclose = () => (changing = undefined);

  /** The letter's link opens in another tab. */
  function lookAgain() {
    if (waits && !document.hidden) account.refresh().catch(() => undefined);
  }

  $effect(() => {
    if (!sending) return;
    const until = Date.now() + PATIENCE_MS;
    const timer = setInterval(() => Date.now() < until && lookAgain(), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={lookAgain} />

<Section title={t("account-email-title")}>
  <div>
    <p class="address">{email}</p>
    {#if now.verified}
      <p class="verified"><Icon name="check" size={16} />{t("account-verified")}</p>
    {/if}
    {#if now.pending_email}
      <p class="address">{t("account-email-pending", { email: now.pending_email })}</p>
    {/if}
    {#if waits}
      <p class={now.server.mail && now.letter === "failed" ? "error" : "muted"} role="status">
        {t(now.server.mail ? `account-letter-${now.letter ?? "none"}` : "account-no-mail")}
      </p>
    {/if}
  </div>
  {#if now.server.mail && waits}<Resend />{/if}
  <button class="button" aria-haspopup="dialog" onclick={() => (changing = "email")}>
    {t("account-change-email")}
  </button>
  <button class="button" aria-haspopup="dialog" onclick={() => (changing = "password")}>
    {t("account-change-password")}
  </button>
</Section>

{#if changing === "email"}
  <EmailDialog {now} {onclose} />
{:else if changing}
  <PasswordDialog {email} telegram={now.telegram} {onclose} />
{/if}

<style>
  .address {
    overflow-wrap: anywhere;
  }

  .verified {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--good);
    font-size: 0.875rem;
  }
</style>
