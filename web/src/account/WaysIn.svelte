<!-- Logging in, registering, and asking for a new password. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import type { LoginWays } from "../protocol";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import { api } from "./api";
  import EmailField from "./EmailField.svelte";
  import ForgotForm from "./ForgotForm.svelte";
  import { welcome } from "./logins";
  import PasswordField from "./PasswordField.svelte";
  import RegisterForm from "./RegisterForm.svelte";

  const WAYS = ["log-in", "register"] as const;
  /** `linked`: logged in by Telegram alone, and so needs only the ways that use an email. */
  const { server, linked }: { server: LoginWays; linked: boolean } = $props();
  const task = new Task();
  let way = $state<(typeof WAYS)[number]>("log-in");
  let email = $state("");
  let password = $state("");
  let forgot = $state(false);

  async function logIn() {
    await welcome(await api.logIn({ email, password }));
  }
</script>

<div class="panel stack">
  <Choice
    label={t("account-by-email")}
    choices={WAYS}
    value={way}
    name={(choice) => t(`account-way-${choice}`)}
    onpick={(choice) => (way = choice)}
  />
  {#if way === "register"}
    {#if session.user}<p>{t(linked ? "account-add-email" : "account-register-keeps")}</p>{/if}
    <RegisterForm mail={server.mail} bind:email />
  {:else}
    {const invalid = $derived(task.error?.code === "wrong_credentials")}
    <Form {task} work={logIn}>
      <EmailField bind:value={email} {invalid} />
      <PasswordField bind:value={password} label={t("account-password")} kind="current" {invalid} />
      <button class="button primary">{t("account-log-in")}</button>
    </Form>
    <button class="forgot" aria-haspopup="dialog" onclick={() => (forgot = true)}>
      {t("account-forgot")}
    </button>
  {/if}

  {#if !linked && server.telegram_login}
    <!-- The target keeps the router away: this leaves the app. -->
    <a class="button" href="api/login/telegram" target="_self">
      <Icon name="telegram" />{t("account-telegram-log-in")}
    </a>
  {:else if !linked && server.telegram_bot}
    <p class="muted">{t("account-telegram-by-bot")}</p>
    <a class="button" href={server.telegram_bot} target="_blank" rel="noreferrer">
      <Icon name="telegram" />{t("account-telegram-open-bot")}
    </a>
  {/if}
</div>

{#if forgot}
  <Dialog title={t("account-forgot")} onclose={() => (forgot = false)}>
    <ForgotForm mail={server.mail} {email} />
  </Dialog>
{/if}

<style>
  div {
    padding-bottom: 19px;
  }

  .forgot {
    justify-self: center;
    padding: 6px;
    border-radius: 8px;
    color: var(--muted);
    text-decoration: underline;
    text-underline-offset: 4px;
  }
</style>
