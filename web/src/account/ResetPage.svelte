<!-- Where a link to a new password leads. -->
<script lang="ts">
  import { router } from "../app/router.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import Form from "../ui/Form.svelte";
  import { account } from "./account.svelte";
  import { api } from "./api";
  import EmailField from "./EmailField.svelte";
  import ForgotForm from "./ForgotForm.svelte";
  import Loaded from "./Loaded.svelte";
  import { takeSecret, welcome } from "./logins";
  import Message from "./Message.svelte";
  import PasswordField from "./PasswordField.svelte";

  const secret = takeSecret();
  const task = new Task();
  let password = $state("");

  async function check() {
    await account.refresh();
    return api.checkReset(secret);
  }

  async function reset() {
    account.reset = await api.reset({ secret, password });
    await welcome(account.reset);
    router.go("account", "replaceState");
  }
</script>

{#snippet refused()}
  <Message title={t("account-link-spent")}>
    <ForgotForm mail={account.now?.server.mail ?? true} />
    <a class="button" href="account">{t("account-open")}</a>
  </Message>
{/snippet}

{#if task.error?.code === "mailed_link_expired"}
  {@render refused()}
{:else}
  <Loaded load={check} expected={["mailed_link_expired"]} {refused}>
    {#snippet children({ email })}
      <Message title={t("account-reset-title")}>
        <Form {task} work={reset}>
          <EmailField value={email} readonly />
          <PasswordField
            bind:value={password}
            label={t("account-new-password")}
            kind="new"
            invalid={task.error?.code === "bad_password"}
          />
          <p class="muted">{t("account-reset-ends-logins")}</p>
          <button class="button primary">{t("account-reset")}</button>
        </Form>
      </Message>
    {/snippet}
  </Loaded>
{/if}
