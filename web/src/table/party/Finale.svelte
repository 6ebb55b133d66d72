<!-- The end of a match: all that was secret, and the story. A big screen pages through it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { TableProps } from "../../games/types";
  import type { Phrase } from "../../protocol";
  import { pageEvery } from "../../ui/pageThrough";
  import Story from "../scene/Story.svelte";

  interface Props {
    table: Pick<TableProps, "scene" | "players" | "unattended">;
    artOf?: (part: Phrase) => string | undefined;
    children: Snippet;
    /** Below the story. */
    after?: Snippet;
  }

  const READING_MS = 15_000;
  const { table, artOf, children, after }: Props = $props();
  const { scene, players, unattended } = $derived(table);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
<div
  class="finale"
  role="group"
  aria-label={t("web-match-over")}
  tabindex="0"
  {@attach unattended && pageEvery(READING_MS)}
>
  <div class="reveal">{@render children()}</div>
  <div>
    <h3>{t("web-generic-story")}</h3>
    <Story story={scene.story ?? []} {players} {artOf} />
  </div>
  {#if after}<div class="after">{@render after()}</div>{/if}
</div>

<style>
  .finale {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em 0.9em;
    height: 100%;
    padding-block: 0.2em 1.4em;
    /* The fading edge says that there is more. */
    mask: linear-gradient(to top, transparent, #000 1.4em);
    overflow-y: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  .reveal {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }

  .after {
    grid-column: 1 / -1;
  }

  h3 {
    margin: 0 0.3em 0.3em;
    font-size: 1.05em;
  }

  @container table (min-width: 720px) {
    .finale {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-content: safe center;
      align-items: start;
    }

    .reveal {
      position: sticky;
      top: 0;
    }
  }
</style>
