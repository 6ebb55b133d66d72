<!-- Listens to a tournament from a page outside it, and calls the entrant when their table is ready. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { sound } from "../app/sound.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import { Link } from "../net/link";
  import { ApiError } from "../net/request";
  import type { RoomCode } from "../protocol";
  import { entry } from "../room/entry.svelte";

  const { hall, here }: { hall: RoomCode; here?: string } = $props();
  let table = $state<RoomCode>();
  const called = $derived(table !== undefined && table !== here);

  async function forgetIfGone() {
    const page = await api.room(hall).catch((error: unknown) => error as ApiError);
    if (page instanceof ApiError ? page.code === "room_not_found" : !page.you) entry.forget();
  }

  $effect(() => {
    const link = new Link({
      open: () => api.openSocket(hall),
      onState: ({ room, you }) => {
        if (you) table = you.go_to;
        if (you?.spectator || room?.tournament?.stage === "over") entry.forget();
      },
      onLost: (refused) => refused && void forgetIfGone(),
      onClosed: () => entry.forget(),
    });
    return () => link.close();
  });

  $effect(() => {
    if (called) untrack(() => sound.play("turn"));
  });
</script>

{#if called}
  <div role="alert">
    <p class="display">{t("web-table-call")}</p>
    <a class="button primary" href="r/{table}">{t("web-table-call-go")}</a>
  </div>
{/if}

<style>
  div {
    position: sticky;
    z-index: 10;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
    padding: 8px var(--gutter) 11px;
    background: var(--felt);
    color: var(--paper);
  }

  a {
    flex: none;
  }
</style>
