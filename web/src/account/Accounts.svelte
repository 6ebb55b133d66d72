<!-- Fetches the account pages once one is asked for, or once a login has left a guest to merge. -->
<script lang="ts">
  import { router } from "../app/router.svelte";
  import { session } from "../app/session.svelte";
  import { t, words } from "../app/words.svelte";
  import DeadEnd from "../pages/DeadEnd.svelte";
  import Waiting from "../pages/Waiting.svelte";
  import { account } from "./account.svelte";

  const route = $derived(router.route);
  const user = $derived(session.user?.id);
  const offer = $derived(account.postponed ? null : account.now?.merge_offer);
  let loading: Promise<[typeof import("./pages"), unknown]> | undefined;

  function load() {
    return (loading ??= Promise.all([
      import("./pages"),
      words.extend({
        en: () => import("words:en/accounts"),
        ru: () => import("words:ru/accounts"),
      }),
    ]));
  }

  // Here, so that the question follows every kind of login, whichever page it ends on.
  $effect(() => {
    if (user === undefined) return;
    account.postponed = false;
    account.refresh().catch(() => undefined);
  });
</script>

{#if route.page === "account" || offer}
  {#await load()}
    {#if route.page === "account"}<Waiting />{/if}
  {:then [{ Pages, MergeDialog }]}
    {#if route.page === "account"}
      {#key route}<Pages path={route.path} />{/key}
    {/if}
    {#if offer && session.user}<MergeDialog {offer} into={session.user.name} />{/if}
  {:catch}
    {#if route.page === "account"}
      <DeadEnd message={t("web-unreachable")} retry={() => location.reload()} />
    {/if}
  {/await}
{/if}
