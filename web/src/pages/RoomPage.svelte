<!-- An invite link: the room itself for a member, and its doorstep for anyone else. -->
<script lang="ts">
  import { onMount } from "svelte";

  import { setAddress } from "../app/address";
  import { router } from "../app/router.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import { offersWatching } from "../net/refusals";
  import type { Catalog, RoomPage } from "../protocol";
  import Room from "../room/Room.svelte";
  import DeadEnd from "./DeadEnd.svelte";
  import Doorstep from "./Doorstep.svelte";
  import Waiting from "./Waiting.svelte";

  const RETRY_MS = 3000;
  const { code }: { code: string } = $props();
  const task = new Task();
  let found = $state.raw<[RoomPage, Catalog]>();
  const missing = $derived(task.error?.code === "room_not_found");

  function look() {
    return task.run(async () => {
      found = await Promise.all([api.room(code), api.catalog()]);
    });
  }

  onMount(() => void look());

  $effect(() => {
    if (found && router.route.page === "room") setAddress(`r/${found[0].code}`);
  });

  $effect(() => {
    if (!task.error || missing) return;
    const timer = setTimeout(() => void look(), RETRY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if task.error}
  <DeadEnd
    message={missing ? t("refusal-room_not_found") : task.error.message}
    retry={missing ? undefined : look}
  />
{:else if !found}
  <Waiting />
{:else}
  {const [page, catalog] = $derived(found)}
  {#if page.you}
    {#key page}
      <Room code={page.code} invite={page.invite} {catalog} onstranger={look} />
    {/key}
  {:else if page.seat_refusal === "kicked"}
    <DeadEnd message={t("refusal-kicked")} />
  {:else if page.seat_refusal && !page.watching}
    <DeadEnd message={t("web-no-way-in")} retry={look} />
  {:else}
    <Doorstep {page} watching={offersWatching(page.seat_refusal)} onknock={look} />
  {/if}
{/if}
