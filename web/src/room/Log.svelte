<!-- What has happened in the room, with the table talk and a field to add to it. -->
<script lang="ts" module>
  /** By room. They outlive the field, which a deal replaces. A tournament's rooms share one. */
  const drafts = $state<Record<string, string | undefined>>({});
</script>

<script lang="ts">
  import { untrack } from "svelte";

  import { nameOf, t } from "../app/words.svelte";
  import Chip from "../ui/Chip.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { LiveRoom } from "./live.svelte";
  import { tell } from "./log";

  interface Props {
    live: LiveRoom;
    /** How much of the window's bottom is under a bar, in pixels. */
    covered?: number;
  }

  const { live, covered = 0 }: Props = $props();
  const room = $derived(live.now?.room.fixture?.hall ?? live.now?.room.code ?? "");
  let inSight = $state(false);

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
    if (untrack(() => drafts[room]) && matchMedia("(pointer: fine)").matches) {
      field.focus({ preventScroll: true });
    }
  }

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const text = drafts[room]?.trim();
    if (!text) return;
    drafts[room] = "";
    // A refused remark comes back to the field, to be mended rather than retyped.
    if (!(await live.send({ type: "say", text }))) drafts[room] ||= text;
  }
</script>

<div class="log">
  <!-- The announcer reads the news out, so this is for looking back only. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
  <div class="scroller" role="log" aria-live="off" aria-label={t("web-log")} tabindex="0">
    <div class="lines">
      {#each live.log as entry (entry.key)}
        {const { event } = $derived(entry)}
        {#if event.type === "said"}
          <p class={["remark", { own: event.who.id === live.now?.you.member }]}>
            <bdi class="display">{nameOf(event.who)}</bdi>
            <bdi>{event.text}</bdi>
          </p>
        {:else}
          {const text = $derived(tell(entry))}
          {#if text}
            <p class={["event", { divider: event.type === "match_started" }]}>
              {#if "seat" in event}<Chip seat={event.seat} size={14} />{/if}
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
    <form onsubmit={say}>
      <input
        class="field"
        name="remark"
        aria-label={t("web-say")}
        placeholder={t("web-say")}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        bind:value={() => drafts[room] ?? "", (text) => (drafts[room] = text)}
        {@attach resumeTyping}
      />
      <IconButton type="submit" icon="send" label={t("web-send")} />
    </form>
  {/if}
</div>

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

  .display {
    font-size: 0.75rem;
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
