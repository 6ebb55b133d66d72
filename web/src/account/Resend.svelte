<!-- Sends the letter that confirms the address once more. -->
<script lang="ts">
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";

  async function resend() {
    await api.sendVerification();
    toast.show(t("account-resent"));
  }
</script>

<Action work={resend}>{t("account-resend")}</Action>
