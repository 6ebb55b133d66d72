<!-- Two parts of a table: both in sight where there is room, and one at a time on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    names: [string, string];
    first: Snippet;
    second: Snippet;
    /** The part that matters now. The viewer may turn to the other, until `moment` changes. */
    leading?: 0 | 1;
    moment: string;
    /** The grid's `grid-template` when both are in sight. */
    template: string;
  }

  const { names, first, second, leading = 0, moment, template }: Props = $props();
  let turned = $state.raw<{ to: number; moment: string }>();
  const shown = $derived(turned?.moment === moment ? turned.to : leading);
</script>

<div class="panes" style:--template={template}>
  <div class="tabs display">
    {#each names as name, index (index)}
      <button aria-pressed={shown === index} onclick={() => (turned = { to: index, moment })}>
        {name}
      </button>
    {/each}
  </div>
  <div class={["pane", { behind: shown !== 0 }]}>{@render first()}</div>
  <div class={["pane", { behind: shown !== 1 }]}>{@render second()}</div>
</div>

<style>
  .panes {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
    height: 100%;
  }

  .tabs {
    display: flex;
    font-size: 0.92em;
  }

  button {
    flex: 1;
    min-height: 30px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    outline-offset: -3px;
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -3px var(--gold);
    color: var(--text);
  }

  .behind {
    display: none;
  }

  @container table (min-width: 720px) and (min-height: 431px) {
    .panes {
      grid-template: var(--template);
      gap: 0.5em;
    }

    .tabs {
      display: none;
    }

    .behind {
      display: block;
    }
  }
</style>
