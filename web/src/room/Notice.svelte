<!-- The one thing that most needs the member's attention, or else the content it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import { Countdown } from "../table/countdown.svelte";
  import { isInPlay } from "./inPlay";
  import type { LiveRoom, Snapshot } from "./live.svelte";
  import { type Notice, noticeOf } from "./notices";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    /** Keeps the content beside a notice, and tells it that it is cramped. */
    shares?: boolean;
    children: Snippet<[cramped: boolean]>;
  }

  /** How long the server's strict clock lets a player be without a connection. */
  const RECONNECT_MS = 30_000;
  /** How long the table must have waited before the server lets a bot stand in. */
  const STALLED_MS = 20_000;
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
      answers: [[t("web-cancel"), () => live.cancelMove()]],
    };
  }

  const wait = $derived(now.hosting && `${now.turn} ${now.room.paused}`);
  let stalled = $state(false);
  $effect.pre(() => {
    stalled = false;
    if (!wait) return;
    const timer = setTimeout(() => (stalled = true), STALLED_MS);
    return () => clearTimeout(timer);
  });

  const notice = $derived.by((): Notice | undefined => {
    if (live.closed) return;
    if (live.obstacle) return { text: live.obstacle };
    return lost ? lostNotice() : noticeOf(now, stalled);
  });
  const timeToAnswer = new Countdown(() => notice?.deadline ?? null);
  const seconds = $derived(timeToReturn.seconds ?? timeToAnswer.seconds);
  // With no connection there is no news, and the table must not move to make room for it.
  const shared = $derived(shares === true && notice !== undefined && !notice.passing && !lost);
</script>

<div class={["slot", { shared }]}>
  {#if !notice || shared}{@render children(shared)}{/if}
  <div role="status">
    {#if notice}
      <div class={["notice", { urgent: notice.urgent }]}>
        <p>{notice.text}</p>
        {#if seconds}
          <b role="timer" aria-label={t("web-time-left", { seconds })}>
            {t("web-seconds", { seconds })}
          </b>
        {/if}
        {#each notice.answers ?? [] as [label, answer], index (index)}
          <button
            class="button small"
            data-answer
            onclick={() => (typeof answer === "function" ? answer() : live.send(answer))}
          >
            {label}
          </button>
        {/each}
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

  .urgent {
    gap: 6px;
    background: #ffc2a8;
    box-shadow: inset 0 0 0 2px #e4572e;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    padding-right: 4px;
    font: 800 1rem var(--display);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  button {
    max-width: 50%;
    margin-bottom: 3px;
  }

  .urgent button {
    padding-inline: 7px;
    font-size: 0.825rem;
  }

  @media (min-width: 560px) {
    .shared {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      gap: 8px;
    }
  }
</style>
