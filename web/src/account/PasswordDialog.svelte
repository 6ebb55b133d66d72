<!-- Changes the password. The address is there for a password manager to file it under. -->
<script lang="ts">
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import { api } from "./api";
  import PasswordField from "./PasswordField.svelte";

  const { email, telegram, onclose }: { email: string; telegram: boolean; onclose: () => void } =
    $props();
  const task = new Task();
  let current = $state("");
  let password = $state("");

  async function change() {
    await api.changePassword({ current, password });
    onclose();
    toast.show(t("account-password-changed"));
  }
</script>

<Dialog title={t("account-change-password")} {onclose}>
  <Form {task} work={change}>
    <input hidden name="email" autocomplete="username" value={email} />
    <PasswordField
      bind:value={current}
      label={t("account-current-password")}
      kind="current"
      invalid={task.error?.code === "wrong_password"}
    />
    <PasswordField
      bind:value={password}
      label={t("account-new-password")}
      kind="new"
      invalid={task.error?.code === "bad_password"}
    />
    <p class="muted">
      {t("account-ends-other-logins")}
      {telegram ? t("account-telegram-stays") : ""}
    </p>
    <button class="button primary">{t("web-save")}</button>
  </Form>
</Dialog>
