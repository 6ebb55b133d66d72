<!-- The big screen: the table, the code and its QR, while people play on their phones. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { nameOf, t } from "../app/words.svelte";
  import { api } from "../net/api";
  import DeadEnd from "../pages/DeadEnd.svelte";
  import Waiting from "../pages/Waiting.svelte";
  import { stayAwake } from "../phone/wakeLock";
  import Evening from "../room/Evening.svelte";
  import { whoSitsDown } from "../room/result";
  import { pageThrough } from "../ui/pageThrough";
  import Qr from "../ui/Qr.svelte";
  import { Feed } from "./feed.svelte";
  import Standings from "./Standings.svelte";
  import TvLobby from "./TvLobby.svelte";
  import TvTable from "./TvTable.svelte";
  import TvTournament from "./TvTournament.svelte";

  /** The height in pixels for which the tables are drawn. A taller screen magnifies them. */
  const NATURAL_HEIGHT = 720;
  const { code }: { code: string } = $props();
  const feed = untrack(() => new Feed(code));
  onDestroy(() => feed.close());
  $effect(() => (feed.closed ? undefined : stayAwake()));

  const now = $derived(feed.now);
  const tournament = $derived(now?.room.tournament);
  const underWay = $derived(tournament?.stage === "entry" ? undefined : tournament);
  /** Something else shares the side with the QR code. */
  const ranked = $derived(underWay !== undefined || Boolean(now?.room.evening.length));
  let height = $state(NATURAL_HEIGHT);
  const zoom = $derived(Math.max(1, height / NATURAL_HEIGHT));
</script>

<svelte:window bind:innerHeight={height} />
<svelte:head><title>{t("web-big-screen")} · {t("web-title")}</title></svelte:head>

{#if feed.closed === "room_closed" && !now}
  <DeadEnd message={t("refusal-room_not_found")} />
{:else if feed.closed && !(feed.closed === "room_closed" && now?.result)}
  <DeadEnd message={t(`closed-${feed.closed}`)} />
{:else if !now}
  <Waiting message={feed.limit} />
{:else}
  {const { room } = $derived(now)}
  <main style:zoom style:height="{height / zoom}px">
    <div class="stage">
      {#if underWay}
        <TvTournament tournament={underWay} />
      {:else if now.view}
        <TvTable {now} view={now.view} />
      {:else}
        <TvLobby {room} />
      {/if}
    </div>
    <div class={["side", { ranked }]}>
      <h1>{t(`${room.game}-name`)}</h1>
      <div class="qr"><Qr src={api.qrUrl(room.code)} size={ranked ? 150 : 280} /></div>
      <p class="code display" translate="no">{room.code}</p>
      {#if feed.invite}<p class="address">{feed.invite.replace(/^https?:\/\//, "")}</p>{/if}
      <p class={["muted", { qr: feed.online }]} role="status">
        {feed.limit ??
          t(
            feed.online
              ? room.locked
                ? "locked-on"
                : "web-qr-title"
              : feed.closed
                ? "web-link-closed"
                : "web-link-lost",
          )}
      </p>
      {#if underWay}<div class="standings stack" {@attach pageThrough}>
          <Standings tournament={underWay} />
        </div>{/if}
      {#if now.result && whoSitsDown(room)}
        <p class="next"><b>{whoSitsDown(room)}</b></p>
      {:else if now.view && room.queue.length > 0}
        <p class="next"><b>{t("web-queue")}:</b> {room.queue.map(nameOf).join(", ")}</p>
      {/if}
      {#if room.evening.length > 0}
        <h2>{t("evening-title")}</h2>
        <div class="standings evening" {@attach pageThrough}>
          <Evening rows={room.evening} brief />
        </div>
      {/if}
    </div>
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 300px;
    gap: 20px;
    padding: 16px;
  }

  .side {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }

  .code {
    font-size: 3rem;
    letter-spacing: 0.06em;
  }

  .address {
    font-size: 1.1rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .standings {
    width: 100%;
    overflow: hidden;
    font-size: 0.9rem;
  }

  .evening {
    font-size: 1.2rem;
  }

  .side h2 {
    margin-top: 6px;
  }

  .next {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  @media (max-height: 560px) {
    .ranked .qr,
    .ranked .address {
      display: none;
    }
  }

  @media (max-width: 700px) {
    main {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }

    .qr,
    .side h2,
    .standings {
      display: none;
    }
  }
</style>
