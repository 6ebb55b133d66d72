<!-- After a login: whether the guest that this browser was should become part of the account. -->
<script lang="ts">
  import { router } from "../app/router.svelte";
  import { session } from "../app/session.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import type { MergeOffer } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import { account } from "./account.svelte";
  import Action from "./Action.svelte";
  import { api } from "./api";

  const { offer, into }: { offer: MergeOffer; into: string } = $props();

  async function merge() {
    await account.adopt(api.merge());
    await session.refresh();
    // The page underneath may show a history or a room that the merge has changed.
    router.sync();
    toast.show(t("account-merged"));
  }
</script>

<Dialog
  title={t("account-merge-title", { name: offer.name })}
  onclose={() => (account.postponed = true)}
>
  <p>{t("account-merge-offer", { ...offer, into })}</p>
  <p class="muted">{t("account-merge-warning")}</p>
  <Action work={merge} look="primary">{t("account-merge")}</Action>
  <Action work={() => account.adopt(api.declineMerge())}>{t("account-merge-decline")}</Action>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
