<!-- Passing a room on in Telegram, and moving one's own seat there. -->
<script lang="ts">
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import type { TelegramInvite, TelegramLink } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Qr from "../ui/Qr.svelte";

  const { code, invite }: { code: string; invite: TelegramInvite } = $props();
  const task = new Task();
  let own = $state.raw<TelegramLink>();

  const share = $derived(
    `https://t.me/share/url?url=${encodeURIComponent(invite.url)}` +
      `&text=${encodeURIComponent(t("web-share-text"))}`,
  );

  async function askForLink() {
    own = await api.continueInTelegram(code);
  }
</script>

<div class="buttons">
  <a class="button small" href={share} target="_blank">
    <Icon name="telegram" size={18} />{t("web-telegram-invite")}
  </a>
  <a class="button small" href={invite.group_url} target="_blank">
    <Icon name="people" size={18} />{t("web-telegram-group")}
  </a>
</div>
<button class="own muted" onclick={() => task.run(askForLink)}>{t("web-telegram-continue")}</button>
{#if task.error}<p class="error" role="alert">{task.error.message}</p>{/if}

{#if own}
  <Dialog title={t("web-telegram-continue")} onclose={() => (own = undefined)}>
    <p>{t("web-telegram-continue-how")}</p>
    <Qr src={own.qr} size={220} />
    <a class="button primary" href={own.url} target="_blank">
      <Icon name="telegram" />{t("web-telegram-open")}
    </a>
  </Dialog>
{/if}

<style>
  .own {
    justify-self: center;
    min-height: 36px;
    margin-bottom: -10px;
    text-decoration: underline;
  }
</style>
