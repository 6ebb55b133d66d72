<!-- An invite link: the room itself for a member, and the form that joins it for anyone else. -->
<script lang="ts">
  import { onMount } from "svelte";

  import { setAddress } from "../app/address";
  import { router } from "../app/router.svelte";
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import { offersWatching } from "../net/refusals";
  import type { Catalog, RoomPage } from "../protocol";
  import Room from "../room/Room.svelte";
  import DeadEnd from "./DeadEnd.svelte";
  import JoinForm from "./JoinForm.svelte";
  import Waiting from "./Waiting.svelte";

  const RETRY_MS = 3000;
  const SHUT = ["kicked", "room_locked"];
  const { code }: { code: string } = $props();
  const task = new Task();
  let found = $state.raw<[RoomPage, Catalog]>();
  const missing = $derived(task.error?.code === "room_not_found");

  function load() {
    return task.run(async () => {
      found = await Promise.all([api.room(code), api.catalog()]);
    });
  }

  /** A second refusal looks just like the first, so it has to be said. */
  async function knock() {
    await load();
    const page = task.error ? undefined : found?.[0];
    if (page?.seat_refusal && SHUT.includes(page.seat_refusal)) toast.show(t("web-still-shut"));
  }

  onMount(() => void load());

  $effect(() => {
    if (found && router.route.page === "room") setAddress(`r/${found[0].code}`);
  });

  $effect(() => {
    if (!task.error || missing) return;
    const timer = setTimeout(() => void load(), RETRY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if task.error}
  <DeadEnd
    message={missing ? t("refusal-room_not_found") : task.error.message}
    retry={missing ? undefined : load}
  />
{:else if !found}
  <Waiting />
{:else}
  {const [page, catalog] = $derived(found)}
  {#if page.you}
    {#key page}
      <Room code={page.code} invite={page.invite} {catalog} onstranger={load} onknock={knock} />
    {/key}
  {:else if page.seat_refusal === "kicked"}
    <DeadEnd message={t("refusal-kicked")} hint={t("web-kicked-hint")} retry={knock} />
  {:else if page.seat_refusal === "room_locked"}
    <DeadEnd message={t("refusal-room_locked")} retry={knock} />
  {:else if page.seat_refusal && !page.watching}
    <DeadEnd message={t("web-no-way-in")} retry={load} />
  {:else}
    <JoinForm {page} watching={offersWatching(page.seat_refusal)} onattempt={load} />
  {/if}
{/if}
