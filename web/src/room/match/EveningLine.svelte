<!-- The evening's leaders in one line, which opens the whole table. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Evening from "../Evening.svelte";
  import type { Snapshot } from "../live.svelte";

  /** `compact` leaves only an icon. */
  const { now, compact }: { now: Snapshot; compact?: boolean } = $props();
  const rows = $derived(now.room.evening);
  const leaders = $derived(rows.filter(({ wins }) => wins > 0));
  let open = $state(false);
</script>

{#if compact}<IconButton
    icon="trophy"
    label={t("evening-title")}
    onclick={() => (open = true)}
  />{:else}
  <button aria-haspopup="dialog" onclick={() => (open = true)}>
    <span class="display">{t("evening-title")}</span>
    <span class="leaders clipped">
      {#each leaders as row, index (row.id)}
        {index > 0 ? " · " : ""}<bdi>{nameOf(row)}</bdi>&nbsp;{row.wins}
      {/each}
    </span>
    <Icon name="next" size={16} />
  </button>
{/if}

{#if open}
  <Dialog title={t("evening-title")} onclose={() => (open = false)}>
    <Evening {rows} own={now.you.member} />
  </Dialog>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 34px;
    padding: 0 6px 0 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    font-size: 0.825rem;
    white-space: nowrap;
  }

  .leaders {
    flex: 1;
    color: var(--muted);
    text-align: start;
  }
</style>
