<!-- The places that it may be. A player crosses them out for themselves, or picks one to guess. -->
<script lang="ts">
  import { t, words } from "../../app/words.svelte";
  import type { SpyPlace } from "../../protocol";
  import { focusableIfOverflowing } from "../../ui/scrolling";
  import { placeName } from "./facts";

  interface Props {
    places: SpyPlace[];
    /** If not, the list is only read. */
    playing: boolean;
    /** Given while a tap is a guess. */
    onguess?: (place: SpyPlace) => void;
  }

  const { places, playing, onguess }: Props = $props();
  const sorted = $derived(
    places.toSorted((one, other) => placeName(one).localeCompare(placeName(other), words.lang)),
  );
  const crossed = $state<Record<SpyPlace, boolean | undefined>>({});
</script>

<div {@attach focusableIfOverflowing}>
  <ul
    class={{ guessing: onguess }}
    aria-label={t("spy-places")}
    data-arrows={playing ? "" : undefined}
  >
    {#each sorted as place (place)}
      <li class={["display", { crossed: crossed[place] }]}>
        {#if onguess}
          <button aria-haspopup="dialog" data-move onclick={() => onguess(place)}>
            {placeName(place)}
          </button>
        {:else if playing}
          <button
            aria-pressed={crossed[place] ?? false}
            title={t("web-spy-cross_out")}
            onclick={() => (crossed[place] = !crossed[place])}
          >
            {placeName(place)}
          </button>
        {:else}
          {placeName(place)}
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    height: 100%;
    overflow: hidden auto;
    container: places / size;
    scrollbar-width: thin;
  }

  ul {
    display: grid;
    grid-auto-rows: minmax(24px, 4em);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-content: safe center;
    gap: clamp(2px, 1.2cqh, 6px) 0.3em;
    height: 100%;
    padding: 2px;
    font-size: clamp(11px, 4.6cqh, 0.92em);
  }

  li {
    display: grid;
    align-items: center;
    border-radius: 8px;
    background: var(--paper);
    color: var(--ink);
    line-height: 1;
    text-align: center;
  }

  button {
    align-self: stretch;
    padding: 0 2px;
    border-radius: inherit;
    outline-offset: 0;
    text-decoration: inherit;
  }

  .guessing li {
    background: #ffe9a8;
    box-shadow: 0 2px 0 var(--gold-edge);
  }

  ul li.crossed {
    background: var(--felt-deep);
    color: var(--muted);
    text-decoration: line-through;
  }

  @container places (min-width: 700px) {
    ul {
      grid-template-columns: repeat(6, minmax(0, 1fr));
      font-size: clamp(12px, 9cqh, 0.86em);
    }
  }
</style>
