<!-- What has happened in the room, with the table talk and a field to add to it. -->
<script lang="ts" module>
  /**
   * By room and listeners, so that words meant for a team never wait in the field for everyone.
   * They outlive the field, which a deal replaces. A tournament's rooms share them.
   */
  const drafts = $state<Record<string, string | undefined>>({});
</script>

<script lang="ts">
  import { untrack } from "svelte";

  import { nameOf, t, words } from "../app/words.svelte";
  import type { Listeners, Person } from "../protocol";
  import Chip from "../ui/Chip.svelte";
  import Choice from "../ui/Choice.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Deferred from "./Deferred.svelte";
  import { isCardDown, isTelltale } from "./discretion";
  import type { LiveRoom } from "./live.svelte";
  import { tell } from "./log";

  interface Props {
    live: LiveRoom;
    /** How much of the window's bottom is under a bar, in pixels. */
    covered?: number;
  }

  const { live, covered = 0 }: Props = $props();
  const room = $derived(live.now?.room.fixture?.hall ?? live.now?.room.code ?? "");
  const canSay = $derived<Listeners[]>(
    live.now?.can_say?.filter((to) => to === "all" || !isCardDown(live.now)) ?? ["all"],
  );
  const entries = $derived(live.log.filter(({ event }) => !isTelltale(event, live.now)));
  let preferred = $state<Listeners>("all");
  const to = $derived(canSay.includes(preferred) ? preferred : canSay[0]);
  const draft = $derived(`${room} ${to ?? ""}`);
  const invitation = $derived(t(to ? `web-say-${to}` : "web-say-nobody"));
  let inSight = $state(false);
  let picked = $state.raw<Person>();
  const onclose = () => (picked = undefined);

  /** Why the viewer cannot talk, if the game has words for that. */
  const silence = $derived.by(() => {
    if (to || !live.now) return;
    const { room, you, scene } = live.now;
    const id = `web-${room.game}-silence`;
    const who = you.seat === null ? "spectator" : scene?.seats[you.seat]?.out ? "out" : "player";
    return words.bundle?.hasMessage(id) && t(id, { who });
  });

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

  /** Someone who was typing goes on, rather than pressing keys at the table. */
  function resumeTyping(field: HTMLElement) {
    if (untrack(() => drafts[draft]) && matchMedia("(pointer: fine)").matches) {
      field.focus({ preventScroll: true });
    }
  }

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const sent = draft;
    const text = drafts[sent]?.trim();
    if (!text) return;
    drafts[sent] = "";
    // A refused remark comes back to the field, to be mended rather than retyped.
    if (!(await live.send({ type: "say", text, to }))) drafts[sent] ||= text;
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
  {#if !live.closed}
    {#if canSay.length > 1}
      <Choice
        label={t("web-listeners")}
        choices={canSay}
        value={to}
        name={(listeners) => t(`web-listeners-${listeners}`)}
        onpick={(listeners) => (preferred = listeners)}
      />
    {/if}
    {#if silence}<p class="muted">{silence}</p>{/if}
    <form onsubmit={say}>
      <!-- A new field drops the focus, so nobody types on to other listeners unawares. -->
      {#key to}
        <input
          class="field"
          name="remark"
          aria-label={invitation}
          placeholder={invitation}
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
          disabled={!to}
          bind:value={() => drafts[draft] ?? "", (text) => (drafts[draft] = text)}
          {@attach resumeTyping}
        />
      {/key}
      <IconButton type="submit" disabled={!to} icon="send" label={t("web-send")} />
    </form>
  {/if}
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

  form {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  input {
    min-height: 42px;
    font-size: 1rem;
  }
</style>
