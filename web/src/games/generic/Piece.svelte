<!-- A face with its cover, caption and tone. It is a button if it carries a move. Its size is `--unit`. -->
<script lang="ts">
  import type { Piece } from "../../protocol";
  import { say } from "../phrases";
  import { getTable } from "./context";
  import Face from "./Face.svelte";
  import { pieceLabel } from "./labels";

  interface Props {
    piece: Piece;
    /** Where it lies, for a screen reader. */
    place?: string;
  }

  const { piece, place }: Props = $props();
  const { face, cover, caption, tone, main, action } = $derived(piece);
  const table = getTable();
  const label = $derived([place, pieceLabel(piece, table.players)].filter(Boolean).join(": "));
  const covered = $derived(
    cover && cover.type !== "empty" && !(cover.type === "deck" && cover.count === 0),
  );
  const isDeck = $derived(face.type === "deck" || cover?.type === "deck");
  const look = $derived(["piece", face.type, tone, { main, covered }]);
</script>

{#snippet content()}
  <span class="face" data-spot={isDeck ? "deck" : undefined}>
    <Face {face} dim={tone === "dim"} />
  </span>
  {#if cover && covered}<span class="cover"><Face face={cover} /></span>{/if}
  {#if caption}<span class="caption display">{say(caption, table.players)}</span>{/if}
{/snippet}

{#if action === undefined}
  <span class={look} role="img" aria-label={label} aria-hidden={!label}>{@render content()}</span>
{:else}
  <button class={look} aria-label={label} data-move onclick={() => table.pick(action)}>
    {@render content()}
  </button>
{/if}

<style>
  .piece {
    --size: var(--unit);
    --corner: 20%;

    position: relative;
    display: grid;
    justify-items: center;
    max-width: 100%;
    border-radius: 10px;
    text-align: center;
  }

  .main {
    --size: calc(var(--unit) * 1.35);
  }

  .face,
  .cover {
    grid-area: 1 / 1;
    width: var(--size);
    border-radius: var(--corner);
    transition:
      box-shadow 200ms,
      opacity 200ms;
  }

  .playing_card,
  .colour_card,
  .deck {
    --corner: 10% / 7%;
  }

  .art,
  .suit,
  .colour,
  .chip {
    --corner: 50%;
  }

  .word,
  .player {
    --size: var(--tile-width, auto);
    --corner: 10px;

    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .owned_word {
    --size: var(--tile-width, 7em);
    --corner: 10px;

    min-height: var(--tile-height, 3em);
  }

  :is(.word, .player) .face {
    max-width: 100%;
  }

  .covered .face {
    place-self: start;
  }

  .cover {
    width: var(--unit);
    margin: calc(var(--unit) * 0.3) 0 0 calc(var(--unit) * 0.36);
    rotate: 5deg;
    filter: drop-shadow(-1px 1px 2px #0007);
  }

  /* Every tone differs in more than colour: a ring, a dashed ring, or fading. */
  .lit .face,
  button .face {
    box-shadow:
      0 0 0 1px var(--felt-deep),
      0 0 0 clamp(2.5px, var(--unit) / 13, 4px) var(--gold);
  }

  .marked .face {
    outline: 2px dashed var(--paper);
    outline-offset: 1px;
  }

  .dim:not(.owned_word) .face {
    opacity: 0.55;
  }

  button:hover .face {
    filter: brightness(1.08);
  }

  .caption {
    margin-top: 4px;
    font-size: var(--caption, 0.8rem);
  }

  .main .caption {
    font-size: clamp(1.1rem, var(--unit) * 0.42, 2rem);
  }
</style>
