<!-- A list with lines between its items, or a few words where it is empty. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";

  interface Props {
    items: Item[];
    key: (item: Item, index: number) => string | number;
    empty: string;
    children: Snippet<[Item]>;
  }

  const { items, key, empty, children }: Props = $props();
</script>

{#if items.length === 0}
  <p class="muted">{empty}</p>
{:else}
  <ul>
    {#each items as item, index (key(item, index))}<li>{@render children(item)}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    margin: -8px 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px 0;
    padding: 10px 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }
</style>
