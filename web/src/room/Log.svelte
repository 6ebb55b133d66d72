<!-- What has happened in the room, with the table talk and a field to add to it. -->
<script lang="ts">
  import { nameOf, t } from "../app/words.svelte";
  import type { Person } from "../protocol";
  import Chip from "../ui/Chip.svelte";
  import Deferred from "./Deferred.svelte";
  import { isTelltale } from "./discretion";
  import type { LiveRoom } from "./live.svelte";
  import { tell } from "./log";
  import TalkForm from "./TalkForm.svelte";

  interface Props {
    live: LiveRoom;
    /** How much of the window's bottom is under a bar, in pixels. */
    covered?: number;
  }

  const { live, covered = 0 }: Props = $props();
  const entries = $derived(live.log.filter(({ event }) => !isTelltale(event, live.now)));
  let inSight = $state(false);
  let picked = $state.raw<Person>();
  const onclose = () => (picked = undefined);

  /** Each speaker's latest remark. Only there does the Tab key stop at their name. */
  const latest = $derived(
    new Map(live.log.map(({ event, key }) => [event.type === "said" && event.who.id, key])),
  );

  $effect(() => {
    if (inSight && live.unread) live.unread = false;
  });

  function watchSight(end: HTMLElement) {
    const observer = new IntersectionObserver(
      (changes) => (inSight = changes.at(-1)?.isIntersecting ?? false),
      { rootMargin: `0px 0px ${-covered}px` },
    );
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<div class="log">
  <!-- The announcer reads the news out, so this is for looking back only. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
  <div class="scroller" role="log" aria-live="off" aria-label={t("web-log")} tabindex="0">
    <div class="lines">
      {#each entries as entry (entry.key)}
        {const { event } = $derived(entry)}
        {#if event.type === "said"}
          {const own = $derived(event.who.id === live.now?.you.member)}
          <p class={["remark", { own, secret: event.only }]}>
            <span class="display">
              {#if live.now?.hosting && !live.now.room.fixture && !own}
                <button
                  aria-haspopup="dialog"
                  tabindex={latest.get(event.who.id) === entry.key ? 0 : -1}
                  onclick={() => (picked = event.who)}
                >
                  <bdi>{nameOf(event.who)}</bdi>
                </button>
              {:else}
                <bdi>{nameOf(event.who)}</bdi>
              {/if}{#if event.only}&nbsp;· {t("web-in-secret")}{/if}
            </span>
            <bdi>{event.text}</bdi>
          </p>
        {:else}
          {const text = $derived(tell(entry))}
          <!-- In a vote `seat` is whom it is for. -->
          {const seat = $derived(
            event.type === "voted" ? event.by : "seat" in event ? event.seat : null,
          )}
          {#if text}
            <p class={["event", { divider: event.type === "match_started" }]}>
              {#if typeof seat === "number"}<Chip {seat} size={14} />{/if}
              {text}
            </p>
          {/if}
        {/if}
      {:else}
        <p class="event">{t("web-log-empty")}</p>
      {/each}
      <span class="end" {@attach watchSight}></span>
    </div>
  </div>
  {#if !live.closed}<TalkForm {live} />{/if}
</div>

{#if picked && live.now}
  {const [person, now] = $derived([picked, live.now] as const)}
  <Deferred {live} {onclose}>
    {#snippet children(parts)}<parts.MemberDialog {live} {now} {person} {onclose} />{/snippet}
  </Deferred>
{/if}

<style>
  .log {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    min-height: 0;
  }

  /* A reversed column stays at its end by itself, unless the reader has scrolled back. */
  .scroller {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .lines {
    position: relative;
    display: grid;
    gap: 6px;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .end {
    position: absolute;
    bottom: 1px;
  }

  .event {
    display: flex;
    gap: 7px;
    color: var(--muted);
  }

  .event:last-of-type {
    color: var(--text);
  }

  .event :global(svg) {
    margin-top: 3px;
  }

  .divider {
    align-items: center;
    margin: 4px 0;
  }

  .divider::before,
  .divider::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: "";
  }

  .remark {
    display: grid;
    justify-self: start;
    max-width: 90%;
    padding: 6px 12px;
    border-radius: 14px 14px 14px 4px;
    background: var(--sunken);
    font-size: 0.95rem;
  }

  .own {
    justify-self: end;
    border-radius: 14px 14px 4px;
    background: var(--felt);
    color: var(--paper);
  }

  .secret {
    border: 1.5px dashed var(--gold-edge);
  }

  .display {
    font-size: 0.75rem;
  }

  /* Larger for a finger than it looks. */
  button {
    margin: -6px -12px;
    padding: 6px 12px;
    text-align: start;
    text-decoration: underline dotted;
    text-underline-offset: 2px;
  }
</style>
