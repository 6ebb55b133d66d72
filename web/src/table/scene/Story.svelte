<!-- How a finished match went, part by part. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import { type Names, say } from "../../games/phrases";
  import type { Phrase } from "../../protocol";
  import Emblem from "../faces/Emblem.svelte";

  interface Props {
    story: Phrase[];
    players: Names;
    /** The name of a part's emblem. */
    artOf?: (part: Phrase) => string | undefined;
  }

  const { story, players, artOf }: Props = $props();
</script>

<ol aria-label={t("web-generic-story")}>
  {#each story as part, index (index)}
    {const art = $derived(artOf?.(part))}
    <li style:--order={index}>
      {#if art}<Emblem name={art} size="1.9em" />{/if}
      {say(part, players)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.3em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.4em 0.6em;
    border-radius: 10px;
    background: var(--felt-deep);
    font-size: 0.92em;
    line-height: 1.25;
    overflow-wrap: anywhere;
    animation: tell 400ms calc(var(--order) * 200ms) backwards;
  }

  @keyframes tell {
    from {
      translate: 0 0.6em;
      opacity: 0;
    }
  }
</style>
