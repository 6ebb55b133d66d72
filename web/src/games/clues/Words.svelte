<!-- The 25 words, with the marks of those who point at them. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { CluesAction, Seat } from "../../protocol";
  import WordTile from "../../table/faces/WordTile.svelte";
  import Voters from "../../table/party/Voters.svelte";
  import type { Names } from "../phrases";
  import { those, type View } from "./facts";

  interface Props {
    view: View;
    players: Names;
    viewer: Seat | null;
    showsKey: boolean;
    actions?: CluesAction[];
    act?: (action: CluesAction) => void;
  }

  const { view, players, viewer, showsKey, actions = [], act }: Props = $props();
  const id = $props.id();
  const latest = $derived(view.turns.flatMap(({ uncovered }) => uncovered).at(-1));
</script>

<ul aria-label={t("clues-words")} data-arrows={actions.length > 0 ? "" : undefined}>
  {#each view.words as { text, side }, index (index)}
    {const owner = $derived(side ?? (showsKey ? view.key?.[index] : null))}
    {const pointers = $derived(those(view, ({ pointing }) => pointing === index))}
    {const own = $derived(pointers.some((seat) => seat === viewer))}
    {const point = $derived(actions.find((it) => it.type === "point" && it.word === index))}
    <li class={{ own, pointed: pointers.length > 0, latest: index === latest }}>
      <div id="{id}-{index}">
        <WordTile {text} {owner} uncovered={side !== null} />
        {#if owner}
          <span class="unseen">
            {t(`clues-side-${owner}`)}{side ? `, ${t("web-generic-uncovered")}` : ""}
          </span>
        {/if}
        <span class="pointers">
          <Voters voters={pointers} {players} named />
        </span>
      </div>
      {#if point}
        <button
          aria-labelledby="{id}-{index}"
          aria-pressed={own}
          data-move
          onclick={() => act?.(point)}
        ></button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template: repeat(5, minmax(0, 5.4em)) / repeat(5, minmax(0, 1fr));
    align-content: center;
    gap: 0.36em 0.24em;
    height: 100%;
    padding-block: 3px;
  }

  li {
    position: relative;
    border-radius: 9px;
  }

  div {
    height: 100%;
  }

  .pointed {
    outline: 2px dashed var(--gold);
  }

  .own {
    --paper: #ffe9a8;

    outline: 3px solid var(--gold);
  }

  .latest {
    animation: turn 500ms ease-out;
  }

  .pointers {
    position: absolute;
    inset: auto 0 -0.25em;
    display: flex;
    justify-content: center;
  }

  button {
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
  }

  @keyframes turn {
    from {
      scale: 1 0;
    }
  }
</style>
