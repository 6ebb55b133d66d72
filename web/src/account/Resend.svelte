<!-- Sends the letter that confirms the address once more. -->
<script lang="ts">
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import { account } from "./account.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";

  async function resend() {
    // The profile shows what became of it.
    await api.sendVerification().finally(() => account.refresh().catch(() => undefined));
    toast.show(t("account-resent"));
  }
</script>

<Action work={resend}>{t("account-resend")}</Action>
