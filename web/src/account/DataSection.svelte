<!-- Taking one's data away, and deleting it. -->
<script lang="ts">
  import { urlOf } from "../app/address";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import { downloadByTelegram, isMiniApp } from "../telegram/miniApp";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";
  import { farewell } from "./logins";
  import PasswordField from "./PasswordField.svelte";
  import Section from "./Section.svelte";

  const FILE = "igroteka.json";
  const { now }: { now: Account } = $props();
  const deletion = new Task();
  let asking = $state(false);
  let password = $state("");

  function onclose() {
    asking = false;
    password = "";
    deletion.error = null;
  }

  /** Not a plain link, which could show no refusal and would carry no login but the cookie. */
  async function download() {
    const href = URL.createObjectURL(await api.exportData());
    Object.assign(document.createElement("a"), { href, download: FILE }).click();
  }

  /** Telegram's views cannot save a blob. */
  async function downloadInTelegram() {
    const { secret } = await api.exportLink();
    downloadByTelegram(urlOf(`api/exports/${secret}`), FILE);
  }

  async function erase() {
    await api.deleteAccount({ password });
    await farewell(t("account-deleted"));
  }
</script>

<Section title={t("account-data")}>
  <Action work={isMiniApp() ? downloadInTelegram : download}>{t("account-export")}</Action>
  <button class="button danger" aria-haspopup="dialog" onclick={() => (asking = true)}>
    {t("account-delete")}
  </button>
</Section>

{#if asking}
  <Dialog title={t("account-delete-title")} {onclose}>
    <p>{t("account-delete-warning")}</p>
    <Form task={deletion} work={erase}>
      {#if now.email !== null}
        <input hidden name="email" autocomplete="username" value={now.email} />
        <PasswordField
          bind:value={password}
          label={t("account-password")}
          kind="current"
          invalid={deletion.error?.code === "wrong_password"}
        />
      {/if}
      <div class="buttons">
        <button class="button danger">{t("account-delete-confirm")}</button>
        <button class="button" type="button" onclick={onclose}>{t("account-cancel")}</button>
      </div>
    </Form>
  </Dialog>
{/if}
