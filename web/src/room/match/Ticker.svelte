<!-- The line under the table: the latest event, and on a small screen the way to the whole log. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import { tell } from "../log";
  import Log from "../Log.svelte";
  import Notice from "../Notice.svelte";

  const LINES = 2;
  const { live, now, opensLog }: { live: LiveRoom; now: Snapshot; opensLog: boolean } = $props();
  let open = $state(false);
  let unread = $state(false);

  const latest = $derived(
    live.log
      .slice(-4 * LINES)
      .map(tell)
      .filter(Boolean)
      .slice(-LINES),
  );

  $effect(() => {
    const heard = now.news.some((event) => event.type === "said");
    if (open || heard) unread = !open;
  });
</script>

<div class="ticker">
  <Notice {live} {now}>
    {#each latest as line, index (index)}<p class="clipped">{line}</p>{/each}
  </Notice>
  {#if opensLog}
    <span class={{ unread }}>
      <IconButton icon="talk" label={t("web-log")} onclick={() => (open = true)} />
    </span>
  {/if}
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

  span {
    position: relative;
  }

  .unread::after {
    position: absolute;
    top: 6px;
    right: 5px;
    width: 12px;
    height: 12px;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: #e4572e;
    pointer-events: none;
    content: "";
  }

  .sheet {
    height: 50dvh;
  }
</style>
