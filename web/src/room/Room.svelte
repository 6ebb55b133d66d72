<!-- A member's visit to a room: holds the connection, and shows whatever the room is doing. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { router } from "../app/router.svelte";
  import { t, words } from "../app/words.svelte";
  import Club from "../club/Club.svelte";
  import { fetchTable } from "../games/tables.svelte";
  import DeadEnd from "../pages/DeadEnd.svelte";
  import Waiting from "../pages/Waiting.svelte";
  import type { Catalog, Invite } from "../protocol";
  import Announcer from "./Announcer.svelte";
  import { playCues } from "./cues";
  import { deferred, isInUse } from "./deferred.svelte";
  import { goAndWatch } from "./entering";
  import { entry } from "./entry.svelte";
  import { answerOnAnyPress } from "./host/signOfLife";
  import { LiveRoom, type Snapshot } from "./live.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import Match from "./match/Match.svelte";
  import RoomBar from "./RoomBar.svelte";

  interface Props {
    code: string;
    invite: Invite;
    catalog: Catalog;
    onstranger: () => void;
    /** Tries to come back after a kick. */
    onknock: () => void;
  }

  const { code, invite, catalog, onstranger, onknock }: Props = $props();
  const live = untrack(() => new LiveRoom(code, onstranger));
  onDestroy(() => live.close());

  const now = $derived(live.now);
  const game = $derived(now?.room.game);
  const showsLastResult = $derived(live.closed === "room_closed" && now?.result !== undefined);

  // Not `you.spectator`, which is also true in the last state of a player who leaves.
  const wasWatching = $derived(now?.you.seat === null);
  const tournament = $derived(now?.room.tournament);

  let heard: Snapshot | undefined;
  $effect(() => {
    if (!now) return;
    untrack(() => {
      playCues(heard, now);
      entry.note(now);
    });
    heard = now;
  });

  // The server words its refusals in the language that the socket was opened with.
  let socketLang = words.lang;
  $effect(() => {
    if (words.lang !== socketLang) live.reconnect();
    socketLang = words.lang;
  });

  // Fetched in the lobby already, so that the table is there when the match starts.
  $effect(() => {
    if (game) fetchTable(game);
  });

  // Fetched ahead, so that they open at once and without a network.
  const needsMore = $derived(
    live.connection === "online" && now !== undefined && (live.moving || isInUse(now.room)),
  );
  $effect(() => {
    if (needsMore) void deferred.load();
  });

  const askedToStart = $derived(now?.hosting === true && now.room.start_requested_by !== null);
  $effect(() => (askedToStart ? answerOnAnyPress(live) : undefined));

  // A tournament leads its players to their tables and back, and its spectators back.
  const backToHall = $derived(
    live.closed === "room_closed" || (live.closed === "left" && wasWatching),
  );
  const goTo = $derived(
    backToHall ? now?.room.fixture?.hall : live.closed ? undefined : now?.you.go_to,
  );
  $effect(() => {
    const next = goTo;
    if (!next) return;
    // If joining fails, that room's page says why, or tries again.
    goAndWatch(next, "replaceState").catch(() => router.go(`r/${next}`, "replaceState"));
  });

  $effect(() => {
    if (live.closed === "left" && !goTo) router.go(".");
  });
</script>

{#if live.closed && goTo}
  <Waiting />
{:else if live.closed === "kicked"}
  <DeadEnd message={t("closed-kicked")} hint={t("web-kicked-hint")} retry={onknock} />
{:else if live.closed && !showsLastResult}
  <DeadEnd message={t(`closed-${live.closed}`)} final={live.closed === "banned"} />
{:else if !now}
  {#if live.obstacle}
    <DeadEnd message={live.obstacle} retry={() => live.reconnect()} />
  {:else}
    <Waiting message={live.connection === "lost" ? t("web-unreachable") : undefined} />
  {/if}
{:else}
  <RoomBar {live} {now} {invite} />
  {#if now.view}
    <Match {live} {now} view={now.view} />
  {:else if tournament && tournament.stage !== "entry"}
    <Club>{#snippet children(club)}<club.Hall {live} {now} {tournament} />{/snippet}</Club>
  {:else}
    <Lobby {live} {now} {invite} {catalog} />
  {/if}
  <Announcer {now} />
  {#if deferred.parts}<deferred.parts.Attention {now} />{/if}
{/if}
