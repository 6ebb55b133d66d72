<!-- Linking Telegram, which is confirmed in the bot's chat, and unlinking it. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";
  import { refreshUser } from "./logins";
  import Section from "./Section.svelte";

  const POLL_MS = 2000;
  const PATIENCE_MS = 5 * 60_000;
  const { now }: { now: Account } = $props();
  const linked = $derived(now.telegram);
  let link = $state<string>();

  export async function begin() {
    link = (await api.linkTelegram()).url;
  }

  async function unlink() {
    await api.unlinkTelegram();
    await refreshUser();
    toast.show(t(session.user ? "account-telegram-unlinked" : "account-telegram-unlinked-here"));
  }

  $effect(() => {
    if (!link) return;
    if (linked) {
      link = undefined;
      toast.show(t("account-telegram-linked"));
      return;
    }
    const until = Date.now() + PATIENCE_MS;
    const timer = setInterval(() => {
      refreshUser().catch(() => undefined);
      if (Date.now() > until) link = undefined;
    }, POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<Section title="Telegram">
  {#if linked}
    <p>{t("account-telegram-linked")}</p>
    {#if now.email === null}
      <p class="muted">{t("account-telegram-only")}</p>
    {:else}
      <Action work={unlink}>{t("account-telegram-unlink")}</Action>
      <p class="muted">{t("account-telegram-unlink-ends")}</p>
    {/if}
  {:else if link}
    <p role="status">{t("account-telegram-confirm")}</p>
    <a
      class="button primary"
      href={link}
      target="_blank"
      rel="noreferrer"
      {@attach (node) => node.focus()}
    >
      <Icon name="telegram" />{t("account-telegram-open")}
    </a>
  {:else}
    <p>{t("account-telegram-pitch")}</p>
    <Action work={begin}><Icon name="telegram" />{t("account-telegram-link")}</Action>
  {/if}
</Section>
