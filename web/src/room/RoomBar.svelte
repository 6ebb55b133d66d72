<!-- A room's top bar, its window title, and the dialogs that open from it. -->
<script lang="ts">
  import { sound } from "../app/sound.svelte";
  import { t } from "../app/words.svelte";
  import { CATALOG } from "../catalog";
  import Club from "../club/Club.svelte";
  import type { Invite } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import { isAsked } from "./cues";
  import Deferred from "./Deferred.svelte";
  import type { LiveRoom, Snapshot } from "./live.svelte";
  import InviteCard from "./lobby/InviteCard.svelte";
  import Members from "./lobby/Members.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    invite: Invite;
  }

  const { live, now, invite }: Props = $props();
  const room = $derived(now.room);
  const online = $derived(live.connection === "online" && !live.closed);
  const standing = $derived(live.closed ? "closed" : online ? "online" : "lost");
  let open = $state<"rules" | "people" | "settings" | "standings" | "host">();
  const watchers = $derived(room.spectators.count + room.spectators.screens);
  const showsLobby = $derived(!now.view && (room.tournament?.stage ?? "entry") === "entry");

  const runsMatch = $derived(
    now.hosting && room.phase === "playing" && !room.fixture && !live.closed,
  );
  const call = $derived(now.awaited ? "web-your-turn" : isAsked(now) && "web-answer-wanted");

  $effect(() => {
    if (open === "host" && !runsMatch) open = undefined;
  });

  const onclose = () => (open = undefined);
</script>

<svelte:head>
  <title>{call ? `● ${t(call)}` : room.code} · {t("web-title")}</title>
</svelte:head>

<TopBar>
  {#snippet caption()}
    <h1 class="clipped">{t(`${room.game}-name`)} <span>{room.code}</span></h1>
    <p class={["clipped", { online }]} role="status">{t(`web-link-${standing}`)}</p>
  {/snippet}
  {#if room.fixture}
    <IconButton icon="trophy" label={t("web-tournament")} onclick={() => (open = "standings")} />
  {/if}
  {#if runsMatch}
    <IconButton icon="crown" label={t("web-host-tools")} onclick={() => (open = "host")} />
  {/if}
  {#if !showsLobby && !live.closed}
    <div class="people">
      <IconButton icon="people" label={t("web-players")} onclick={() => (open = "people")} />
      {#if watchers > 0}
        <span class="display" role="img" aria-label={t("web-spectators", { count: watchers })}>
          <Icon name="eye" size={11} />{watchers}
        </span>
      {/if}
    </div>
  {/if}
  <IconButton icon="rules" label={t("web-rules")} onclick={() => (open = "rules")} />
  <IconButton
    icon={sound.on ? "sound" : "muted"}
    label={t("web-sound")}
    pressed={sound.on}
    onclick={sound.toggle}
  />
  <IconButton icon="settings" label={t("web-settings")} onclick={() => (open = "settings")} />
</TopBar>

{#if open === "people"}
  <Dialog title={t("web-room")} {onclose}>
    <InviteCard {room} {invite} hosting={now.hosting} />
    <Members {live} {now} bots={CATALOG[room.game].bots} />
  </Dialog>
{:else if open === "standings" && room.fixture}
  {const { hall } = $derived(room.fixture)}
  <Club>{#snippet children(club)}<club.StandingsDialog {hall} {onclose} />{/snippet}</Club>
{:else if open}
  <Deferred {live} {onclose}>
    {#snippet children(parts)}
      {#if open === "rules"}
        <parts.RulesDialog game={room.game} options={room.options} {onclose} />
      {:else if open === "host"}
        <parts.HostDialog {live} {now} {onclose} />
      {:else}
        <parts.SettingsDialog {live} {now} {onclose} />
      {/if}
    {/snippet}
  </Deferred>
{/if}

<style>
  h1 {
    font-size: 1.05rem;
    white-space: nowrap;
  }

  h1 span {
    color: var(--muted);
    letter-spacing: 0.04em;
  }

  p {
    color: var(--danger);
    font-size: 0.75rem;
    line-height: 1.25;
  }

  p::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 5px;
    border: 2px solid;
    border-radius: 50%;
    content: "";
  }

  .online {
    color: var(--good);
  }

  .online::before {
    background: currentColor;
  }

  .people {
    position: relative;
  }

  .people span {
    position: absolute;
    top: -1px;
    right: -5px;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px 5px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.7rem;
    pointer-events: none;
  }

  @media (max-width: 440px) {
    h1 span {
      display: none;
    }
  }
</style>
