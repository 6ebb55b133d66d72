<!-- The room between matches: the invite, the players, the game, and the way to start. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import { nameOf, t } from "../../app/words.svelte";
  import Club from "../../club/Club.svelte";
  import { type Catalog, type Invite, MIN_ENTRANTS } from "../../protocol";
  import { keepFocus } from "../../ui/focus";
  import { ms } from "../../ui/motion";
  import { deferred } from "../deferred.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import LogPanel from "../LogPanel.svelte";
  import NextMatch from "../NextMatch.svelte";
  import Notice from "../Notice.svelte";
  import { outlookOf } from "../queue";
  import TalkButton from "../TalkButton.svelte";
  import GameSetup from "./GameSetup.svelte";
  import InviteCard from "./InviteCard.svelte";
  import Members from "./Members.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    invite: Invite;
    catalog: Catalog;
  }

  const { live, now, invite, catalog }: Props = $props();
  const room = $derived(now.room);
  const game = $derived(catalog.games.find(({ id }) => id === room.game));
  /** In one column the games are a screen or more further down. */
  const oneColumn = new MediaQuery("(width < 720px)");
  let games: HTMLElement;
  let talk: HTMLElement;
  let dockHeight = $state(0);

  function showGames(smoothly = ms(1) > 0) {
    games.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
    if (oneColumn.current) games.scrollIntoView({ behavior: smoothly ? "smooth" : "instant" });
  }

  onMount(() => {
    if (live.takeWishForGames()) showGames(false);
  });

  const hint = $derived.by(() => {
    const host = [...room.members, ...room.queue].find(({ id }) => id === room.host);
    if (room.tournament && room.members.length < MIN_ENTRANTS)
      return t("refusal-not_enough_entrants");
    if (room.tournament && !now.hosting) return t("web-hint-entrant");
    if (!now.hosting) {
      return outlookOf(now) ?? t("web-hint-guest", { name: host ? nameOf(host) : "" });
    }
    if (game && room.members.length < game.min_players) {
      const [count, bots] = [game.min_players, game.bots.length];
      return t(count === 2 && bots > 0 ? "web-hint-alone" : "web-hint-too-few", { count, bots });
    }
    const guests = room.members.filter(({ id }) => id !== room.host);
    const ready = guests.filter((guest) => guest.ready || guest.bot).length;
    return ready === guests.length
      ? t("web-hint-all-ready")
      : t("web-hint-some-ready", { ready, count: guests.length });
  });
</script>

<main {@attach keepFocus}>
  <div class="columns">
    <div class="stack">
      <InviteCard {room} {invite} hosting={now.hosting} />
      <div class="panel"><Members {live} {now} bots={game?.bots ?? []} /></div>
    </div>
    <div class="setup">
      {#if room.tournament}
        {const { plan } = $derived(room.tournament)}
        <Club>
          {#snippet children(club)}<club.PlanSetup
              {live}
              {plan}
              game={room.game}
              hosting={now.hosting}
            />{/snippet}
        </Club>
      {/if}
      <div class="panel games" bind:this={games}><GameSetup {live} {now} {game} /></div>
    </div>
    <div class="side">
      {#if room.evening.length > 0 && deferred.parts}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
        <section class="panel stack evening" tabindex="0" aria-label={t("evening-title")}>
          <h2>{t("evening-title")}</h2>
          <deferred.parts.Evening rows={room.evening} own={now.you.member} brief />
        </section>
      {/if}
      <div class="talk" bind:this={talk}><LogPanel {live} covered={dockHeight} /></div>
    </div>
  </div>
  <div class="dock" bind:offsetHeight={dockHeight}>
    <div class="controls">
      <div class="news">
        <Notice {live} {now}><p class="muted">{hint}</p></Notice>
        {#if live.unread}<TalkButton unread onclick={() => talk.scrollIntoView()} />{/if}
      </div>
      <NextMatch {live} {now} onchange={oneColumn.current ? () => showGames() : undefined} />
    </div>
  </div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .columns,
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    max-width: var(--widest);
    margin: 0 auto;
    padding: 4px var(--gutter) 14px;
  }

  .columns {
    gap: 14px;
    margin-bottom: auto;
  }

  .setup,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  .games {
    scroll-margin-top: 14px;
  }

  .evening {
    gap: 6px;
  }

  .talk {
    min-height: 260px;
  }

  .dock {
    position: sticky;
    bottom: 0;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .controls {
    align-items: center;
    gap: 4px 24px;
  }

  .news {
    display: flex;
    align-items: center;
  }

  p {
    text-align: center;
    overflow-wrap: anywhere;
  }

  @media (min-width: 720px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .side {
      grid-column: 1 / -1;
    }

    .controls {
      grid-template-columns: minmax(0, 1fr) 380px;
      padding-top: 12px;
    }

    p {
      font-size: 1rem;
      text-align: end;
    }
  }

  @media (min-width: 1100px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr) 290px;
    }

    .side {
      display: flex;
      flex-direction: column;
      grid-column: auto;
      /* Keeps the talk's field above the bottom bar. */
      max-height: calc(100dvh - var(--bar) - 96px);
    }

    .evening {
      overflow-y: auto;
      scrollbar-width: thin;
    }

    .talk {
      flex: 1;
    }
  }
</style>
