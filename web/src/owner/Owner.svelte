<!-- Fetches the owner's page and its words, which nobody else needs. -->
<script lang="ts">
  import Loaded from "../account/Loaded.svelte";
  import Message from "../account/Message.svelte";
  import { t, words } from "../app/words.svelte";
  import { ApiError } from "../net/request";
  import { api } from "./api";

  async function load() {
    const [page] = await Promise.all([
      import("./OwnerPage.svelte"),
      words.extend({ en: () => import("words:en/owner"), ru: () => import("words:ru/owner") }),
    ]).catch(() => {
      throw new ApiError({ code: "unreachable", message: t("web-unreachable") });
    });
    return { OwnerPage: page.default, first: await api.overview() };
  }
</script>

<Loaded {load} expected={["unauthorized", "not_owner"]}>
  {#snippet children({ OwnerPage, first })}<OwnerPage {first} />{/snippet}
  {#snippet refused()}
    <Message title={t("account-owner")}>
      <p>{t("owner-only")}</p>
      <a class="button primary" href="account">{t("web-account")}</a>
    </Message>
  {/snippet}
</Loaded>
