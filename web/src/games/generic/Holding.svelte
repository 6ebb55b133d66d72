<!-- How many hidden cards or dice a player has: one of them, and the count. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Holding } from "../../protocol";
  import Back from "../../table/cards/Back.svelte";
  import FlatDie from "./FlatDie.svelte";

  const { holding }: { holding: Holding | undefined } = $props();
  const [kind, count] = $derived(Object.entries<number>(holding ?? {})[0] ?? ["", 0]);
</script>

{#if count > 0}
  <span class="holding display" role="img" aria-label={t(`scene-${kind}`, { count })}>
    <span class={kind}>
      {#if kind === "dice"}<FlatDie value={null} />{:else}<Back />{/if}
    </span>
    {count}
  </span>
{/if}

<style>
  .holding {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    padding: 1px 4px 1px 2px;
    border-radius: 6px;
    background: var(--ink);
    color: var(--paper);
    line-height: 1;
  }

  .dice {
    width: 0.95em;
  }

  .cards {
    width: 0.75em;
  }
</style>
