<!-- The one thing that most needs the member's attention, or else the content it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { nameOf, t } from "../app/words.svelte";
  import { Countdown } from "../table/countdown.svelte";
  import type { LiveRoom, Snapshot } from "./live.svelte";
  import { isInPlay } from "./stakes";

  interface Notice {
    text: string;
    answer?: { label: string; run: () => unknown };
  }

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    /** Keeps the content beside a notice, and tells it that it is cramped. */
    shares?: boolean;
    children: Snippet<[cramped: boolean]>;
  }

  /** How long the server's strict clock lets a player be without a connection. */
  const RECONNECT_MS = 30_000;
  const { live, now, shares, children }: Props = $props();
  const lost = $derived(live.connection === "lost");

  const timeToReturn = new Countdown(() => {
    if (!lost || now.room.clock !== "strict" || !isInPlay(now)) return null;
    const move = now.awaited ? now.deadline?.at : undefined;
    return { at: Math.min(live.heardAt + RECONNECT_MS, move ?? Infinity), totalMs: RECONNECT_MS };
  });

  function lostNotice(): Notice {
    const { seconds } = timeToReturn;
    if (seconds === 0) return { text: t("web-notice-lost-late") };
    if (!live.moving) return { text: t(seconds ? "web-notice-lost-strict" : "web-notice-lost") };
    return {
      text: t("web-notice-lost-moving"),
      answer: { label: t("web-cancel"), run: () => live.cancelMove() },
    };
  }

  const notice = $derived.by((): Notice | undefined => {
    const { room, you, me } = now;
    const activate = () => live.send({ type: "activate" });
    const status = room.phase === "playing" && you.seat !== null && room.seats[you.seat]?.status;
    const asker = room.members.find(({ id }) => id === room.start_requested_by);
    const channel = me?.channels[0] ?? "web";

    if (live.closed) return;
    if (live.obstacle) return { text: live.obstacle };
    if (lost) return lostNotice();
    if (status === "stand_in") {
      return { text: t("web-notice-stand_in"), answer: { label: t("web-im-back"), run: activate } };
    }
    if (asker && now.hosting) {
      return {
        text: t("event-start_requested", { name: nameOf(asker) }),
        answer: { label: t("web-not-yet"), run: () => live.send({ type: "decline_start" }) },
      };
    }
    if (channel !== "web") {
      return {
        text: t("web-notice-elsewhere", { channel: t(`channel-${channel}`) }),
        answer: { label: t("web-play-here"), run: activate },
      };
    }
    if (you.spectator && room.fixture) {
      const run = () => live.send({ type: "leave" });
      return {
        text: t("web-notice-watching"),
        answer: you.seat === null ? { label: t("web-to-tournament"), run } : undefined,
      };
    }
    if (you.spectator && room.phase === "playing") {
      const wanted = live.wantsSeat;
      const outlook = room.members.length < room.capacity ? "queued" : "full";
      return {
        text: t(`web-notice-${wanted ? outlook : "watching"}`),
        answer: {
          label: t(wanted ? "web-just-watch" : "web-play-next"),
          run: () => live.wishForSeat(!wanted),
        },
      };
    }
    if (status === "excluded") return { text: t("refusal-excluded") };
  });
  // With no connection there is no news, and the table must not move to make room for it.
  const shared = $derived(shares === true && notice !== undefined && !lost);
</script>

<div class={["slot", { shared }]}>
  {#if !notice || shared}{@render children(shared)}{/if}
  <div role="status">
    {#if notice}
      <div class="notice">
        <p>{notice.text}</p>
        {#if timeToReturn.seconds}
          {const seconds = $derived(timeToReturn.seconds)}
          <b role="timer" aria-label={t("web-time-left", { seconds })}>
            {t("web-seconds", { seconds })}
          </b>
        {/if}
        {#if notice.answer}
          <button class="button small" onclick={notice.answer.run}>{notice.answer.label}</button>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .slot {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 0;
    min-height: 48px;
  }

  .notice {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 2px 5px 2px 12px;
    border-radius: 14px;
    background: #ffe9a8;
    color: var(--ink);
    font-size: 0.825rem;
    line-height: 1.15;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    padding-right: 4px;
    font: 800 1rem var(--display);
    white-space: nowrap;
  }

  button {
    max-width: 50%;
    margin-bottom: 3px;
  }

  @media (min-width: 560px) {
    .shared {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      gap: 8px;
    }
  }
</style>
