<!-- Asks for a link to a new password. -->
<script lang="ts">
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import Form from "../ui/Form.svelte";
  import { api } from "./api";
  import EmailField from "./EmailField.svelte";

  let { mail, email = "" }: { mail: boolean; email?: string } = $props();
  const task = new Task();
  let sentTo = $state<string>();

  async function send() {
    sentTo = undefined;
    await api.requestReset(email);
    sentTo = email.trim();
  }
</script>

{#if mail}
  <Form {task} work={send}>
    <EmailField bind:value={email} invalid={task.error?.code === "bad_email"} />
    <button class="button primary">{t("account-send-reset")}</button>
    <p role="status">
      {sentTo ? t("account-reset-sent", { email: sentTo }) : t("account-reset-hint")}
    </p>
  </Form>
{:else}
  <p>{t("account-reset-by-operator")} <code>igroteka reset-link EMAIL</code></p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  code {
    white-space: nowrap;
  }
</style>
