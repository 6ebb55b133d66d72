<!-- Logging out, taking one's data away, and deleting it. -->
<script lang="ts">
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";
  import { farewell, isGuest } from "./logins";
  import PasswordField from "./PasswordField.svelte";
  import Section from "./Section.svelte";

  const { now }: { now: Account } = $props();
  const deletion = new Task();
  let asking = $state<"log-out" | "delete">();
  let password = $state("");

  function onclose() {
    asking = undefined;
    password = "";
    deletion.error = null;
  }

  async function logOut(everywhere: boolean) {
    await api.logOut({ everywhere });
    await farewell(t("account-logged-out"));
  }

  /** Not a plain link, which could show no refusal and would carry no Mini App's login. */
  async function download() {
    const json = JSON.stringify(await api.exportData(), null, 2);
    const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "igroteka.json" }).click();
  }

  async function erase() {
    await api.deleteAccount({ password });
    await farewell(t("account-deleted"));
  }
</script>

<Section title={t("account-logins")}>
  {#if isGuest(now)}
    <button class="button" aria-haspopup="dialog" onclick={() => (asking = "log-out")}>
      <Icon name="leave" />{t("account-log-out")}
    </button>
  {:else}
    <Action work={() => logOut(false)}><Icon name="leave" />{t("account-log-out")}</Action>
    <Action work={() => logOut(true)}>{t("account-log-out-everywhere")}</Action>
  {/if}
</Section>

<Section title={t("account-data")}>
  <Action work={download}>{t("account-export")}</Action>
  <button class="button danger" aria-haspopup="dialog" onclick={() => (asking = "delete")}>
    {t("account-delete")}
  </button>
</Section>

{#if asking === "log-out"}
  <Dialog title={t("account-guest-log-out-title")} {onclose}>
    <p>{t("account-guest-log-out-warning")}</p>
    <button class="button primary" onclick={onclose}>{t("web-stay")}</button>
    <Action work={() => logOut(false)} look="danger">{t("account-guest-log-out")}</Action>
  </Dialog>
{:else if asking === "delete"}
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
