<!-- The line under the table: the latest event, and on a small screen the way to the whole log. -->
<script lang="ts">
  import { nameOf, shortNameOf, t } from "../../app/words.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { isTelltale } from "../discretion";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import { tell } from "../log";
  import Log from "../Log.svelte";
  import Notice from "../Notice.svelte";
  import TalkButton from "../TalkButton.svelte";

  const LINES = 2;
  /** A sentence that ends in a shortened name needs no full stop. */
  const STOP_AFTER_CUT = /…\./g;
  const { live, now, opensLog }: { live: LiveRoom; now: Snapshot; opensLog: boolean } = $props();
  let open = $state(false);

  const latest = $derived.by(() => {
    const told = live.log
      .filter(({ event, told }) => ("game" in event ? told : !isTelltale(event, now)))
      .slice(-6 * LINES)
      .map((entry) => ({ entry, text: tell(entry, opensLog ? shortNameOf : nameOf) }))
      .filter(({ text }) => text);
    // A verdict stays in sight, however much came of it in the same move.
    const newest = told.at(-1)?.entry.version;
    const verdict = told.findLastIndex(
      ({ entry }, at) =>
        entry.told?.kind === "verdict" &&
        at < told.length - LINES &&
        (at === told.length - LINES - 1 || (newest !== undefined && entry.version === newest)),
    );
    return told
      .slice(verdict < 0 ? -LINES : verdict)
      .slice(0, LINES)
      .map(({ text }) => text?.replace(STOP_AFTER_CUT, "…"));
  });
</script>

<div class="ticker">
  <Notice {live} {now} shares>
    {#snippet children(cramped)}
      {#each cramped ? latest.slice(-1) : latest as line, index (index)}
        <p class="clipped">{line}</p>
      {/each}
    {/snippet}
  </Notice>
  {#if opensLog}<TalkButton unread={live.unread} onclick={() => (open = true)} />{/if}
</div>

{#if open}
  <Dialog title={t("web-log")} onclose={() => (open = false)}>
    <div class="sheet"><Log {live} /></div>
  </Dialog>
{/if}

<style>
  .ticker {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  p {
    padding-left: 8px;
    color: var(--muted);
    font-size: 0.825rem;
  }

  p:last-of-type {
    color: var(--text);
  }

  .sheet {
    height: 50dvh;
  }
</style>
