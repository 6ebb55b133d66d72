<!-- Linking Telegram, which is confirmed in the bot's chat, and unlinking it. -->
<script lang="ts">
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import { account } from "./account.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";
  import { refreshUser } from "./logins";
  import Section from "./Section.svelte";

  const POLL_MS = 2000;
  const PATIENCE_MS = 5 * 60_000;
  const { now }: { now: Account } = $props();
  const linked = $derived(now.telegram);
  let link = $state<string>();

  async function begin() {
    link = (await api.linkTelegram()).url;
  }

  async function unlink() {
    await account.adopt(api.unlinkTelegram());
    toast.show(t("account-telegram-unlinked"));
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
