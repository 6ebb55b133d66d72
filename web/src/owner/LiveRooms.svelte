<!-- The rooms in use, and who is in them. -->
<script lang="ts">
  import Section from "../account/Section.svelte";
  import { t } from "../app/words.svelte";
  import type { OwnersRoom } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import { api } from "./api";
  import Confirm from "./Confirm.svelte";
  import Rows from "./Rows.svelte";

  interface Props {
    rooms: OwnersRoom[];
    count: number;
    onchoose: (user: number) => void;
    onchanged: () => void;
  }

  const { rooms, count, onchoose, onchanged }: Props = $props();

  let closing = $state.raw<OwnersRoom>();
  const onclose = () => (closing = undefined);

  async function close(code: string) {
    await api.closeRoom(code).finally(onchanged);
    onclose();
  }
</script>

<Section title={t("owner-rooms", { count })}>
  <Rows items={rooms} key={({ code }) => code} empty={t("owner-no-rooms")}>
    {#snippet children(room)}
      <div>
        <b>{t(`${room.game}-name`)}</b>
        {#if room.name}· <bdi>{room.name}</bdi>{/if}
        <p class="muted">
          {room.code} · {t(`owner-phase-${room.tournament ? "tournament" : room.phase}`)}
        </p>
      </div>
      <button
        class="button small danger"
        aria-label={t("owner-close-title", { code: room.code })}
        onclick={() => (closing = room)}
      >
        {t("owner-close")}
      </button>
      <div class="people">
        {#each room.people as { user, name, host } (user)}
          <button onclick={() => onchoose(user)}>{host ? "👑 " : ""}<bdi>{name}</bdi></button>
        {/each}
      </div>
    {/snippet}
  </Rows>
  {#if count > rooms.length}<p class="muted">
      {t("owner-more-rooms", { count: count - rooms.length })}
    </p>{/if}
</Section>

{#if closing}
  {const { code, tournament } = $derived(closing)}
  <Dialog title={t("owner-close-title", { code })} {onclose}>
    <Confirm
      warning={t(tournament ? "owner-close-tournament" : "owner-close-room")}
      label={t("owner-close-confirm")}
      work={() => close(code)}
      oncancel={onclose}
    />
  </Dialog>
{/if}

<style>
  .people {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 6px;
  }

  .people button {
    min-height: 38px;
    padding: 2px 12px;
    border-radius: 19px;
    background: var(--sunken);
  }
</style>
