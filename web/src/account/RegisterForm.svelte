<!-- Turns the present user into an account. A visitor becomes a guest first. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import Form from "../ui/Form.svelte";
  import NameField from "../ui/NameField.svelte";
  import { account } from "./account.svelte";
  import { api } from "./api";
  import EmailField from "./EmailField.svelte";
  import PasswordField from "./PasswordField.svelte";

  let { mail, email = $bindable("") }: { mail: boolean; email?: string } = $props();
  const task = new Task();
  const refusal = $derived(task.error?.code ?? "");
  let name = $state("");
  let password = $state("");

  async function register() {
    await session.beNamed(session.user?.name ?? name);
    await api.register({ email, password });
    await account.refresh();
    scrollTo(0, 0);
    toast.show(t("account-registered"));
  }
</script>

<Form {task} work={register}>
  {#if !session.user}<NameField bind:value={name} invalid={refusal === "bad_name"} />{/if}
  <EmailField bind:value={email} invalid={["bad_email", "email_taken"].includes(refusal)} />
  <PasswordField
    bind:value={password}
    label={t("account-password")}
    kind="new"
    invalid={refusal === "bad_password"}
  />
  {#if !mail}<p class="muted">{t("account-no-mail")}</p>{/if}
  <button class="button primary">{t("account-register")}</button>
</Form>
