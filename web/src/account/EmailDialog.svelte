<!-- Changes the address, given the password. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import type { Account } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import { account } from "./account.svelte";
  import { api } from "./api";
  import EmailField from "./EmailField.svelte";
  import PasswordField from "./PasswordField.svelte";

  const { now, onclose }: { now: Account; onclose: () => void } = $props();
  const task = new Task();
  const refusal = $derived(task.error?.code ?? "");
  // A typo is mended sooner than the address is typed again.
  let email = $state(untrack(() => now.pending_email ?? now.email ?? ""));
  let password = $state("");

  async function change() {
    await account.adopt(api.changeEmail({ email, password }));
    onclose();
  }
</script>

<Dialog title={t("account-change-email")} {onclose}>
  <Form {task} work={change}>
    <EmailField
      bind:value={email}
      label={t("account-new-email")}
      invalid={["bad_email", "email_taken"].includes(refusal)}
    />
    <PasswordField
      bind:value={password}
      label={t("account-password")}
      kind="current"
      invalid={refusal === "wrong_password"}
    />
    {#if now.verified && now.server.mail}<p class="muted">{t("account-email-stays")}</p>{/if}
    <button class="button primary">{t("web-save")}</button>
  </Form>
</Dialog>
