<!-- The one thing that most needs the member's attention, or else the content it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { nameOf, t } from "../app/words.svelte";
  import type { LiveRoom, Snapshot } from "./live.svelte";

  interface Notice {
    text: string;
    answer?: { label: string; run: () => unknown };
  }

  const { live, now, children }: { live: LiveRoom; now: Snapshot; children: Snippet } = $props();

  const notice = $derived.by((): Notice | undefined => {
    const { room, you, me } = now;
    const activate = () => live.send({ type: "activate" });
    const status = room.phase === "playing" && you.seat !== null && room.seats[you.seat]?.status;
    const asker = room.members.find(({ id }) => id === room.start_requested_by);
    const channel = me?.channels[0] ?? "web";

    if (live.closed) return;
    if (live.obstacle) return { text: live.obstacle };
    if (live.connection === "lost") return { text: t("web-notice-lost") };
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
</script>

<div class="slot">
  <div role="status">
    {#if notice}
      <div class="notice">
        <p>{notice.text}</p>
        {#if notice.answer}
          <button class="button small" onclick={notice.answer.run}>{notice.answer.label}</button>
        {/if}
      </div>
    {/if}
  </div>
  {#if !notice}{@render children()}{/if}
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

  button {
    max-width: 50%;
    margin-bottom: 3px;
  }
</style>
