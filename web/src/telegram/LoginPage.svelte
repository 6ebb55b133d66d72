<!-- A login link from the bot. Links get forwarded, so it does nothing until its user is confirmed. -->
<script lang="ts">
  import { onMount } from "svelte";

  import { router } from "../app/router.svelte";
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import DeadEnd from "../pages/DeadEnd.svelte";
  import Page from "../pages/Page.svelte";
  import Waiting from "../pages/Waiting.svelte";
  import type { LinkOwner } from "../protocol";
  import Form from "../ui/Form.svelte";

  const secret = location.hash.slice(1);
  const looking = new Task();
  const entering = new Task();
  let owner = $state.raw<LinkOwner>();

  function look() {
    return looking.run(async () => {
      owner = await api.previewLink(secret);
    });
  }

  async function enter() {
    await session.logIn(await api.redeemLink(secret));
    await session.refresh();
    // Replaced, so that the Back button does not lead to a spent link.
    router.go(owner?.room ? `r/${owner.room}` : ".", "replaceState");
  }

  onMount(() => {
    if (secret) return void look();
    // Typed by hand, this address means the ordinary way in.
    router.go("account", "replaceState");
  });
</script>

{#if looking.error}
  <DeadEnd
    message={looking.error.message}
    retry={looking.error.code === "link_expired" ? undefined : look}
  />
{:else if !owner}
  <Waiting />
{:else}
  {const title = $derived(t("web-bot-link-title", { name: owner.user.name }))}
  <Page {title}>
    <div class="panel">
      <Form task={entering} work={enter}>
        <h1>{title}</h1>
        <p>{t("web-bot-link-warning")}</p>
        {#if session.user && session.user.id !== owner.user.id}
          <p>{t("web-bot-link-replaces", { name: session.user.name })}</p>
        {/if}
        <button class="button primary">{t("web-bot-link-confirm")}</button>
        <a class="button" href=".">{t("web-bot-link-refuse")}</a>
      </Form>
    </div>
  </Page>
{/if}

<style>
  h1 {
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
</style>
