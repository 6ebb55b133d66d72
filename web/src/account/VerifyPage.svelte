<!-- Where the letter that confirms an address leads. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import { account } from "./account.svelte";
  import { api } from "./api";
  import Loaded from "./Loaded.svelte";
  import { takeSecret } from "./logins";
  import Message from "./Message.svelte";
  import Resend from "./Resend.svelte";

  const secret = takeSecret();
  const { now } = $derived(account);
</script>

<Loaded load={() => api.verify(secret)} expected={["mailed_link_expired"]}>
  {#snippet children({ email })}
    <Message title={t("account-verified-title")}>
      <p>{t("account-verified-text", { email })}</p>
      <a class="button primary" href="account">{t("account-open")}</a>
    </Message>
  {/snippet}
  {#snippet refused()}
    <Message title={t("account-link-spent")}>
      {#if now?.verified && !now.pending_email}
        <p>{t("account-verified-already")}</p>
      {:else if now?.email && now.server.mail}
        <Resend />
      {:else}
        <p>{t("account-verify-log-in")}</p>
      {/if}
      <a class="button primary" href="account">{t("account-open")}</a>
    </Message>
  {/snippet}
</Loaded>
