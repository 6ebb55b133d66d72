<!-- Any face, as wide as its parent. It is a picture: whoever shows it gives it a name. -->
<script lang="ts">
  import type { Face } from "../../protocol";
  import Stack from "../../table/cards/Stack.svelte";
  import ColourCard from "../../table/faces/ColourCard.svelte";
  import { COLOURS } from "../../table/faces/colours";
  import Emblem from "../../table/faces/Emblem.svelte";
  import PlayingCard from "../../table/faces/PlayingCard.svelte";
  import { SUITS } from "../../table/faces/suits";
  import WordTile from "../../table/faces/WordTile.svelte";
  import Chip from "../../ui/Chip.svelte";
  import { say, sayFace } from "../phrases";
  import { getTable } from "./context";
  import FlatDie from "./FlatDie.svelte";

  /** `dim` is the tone of its piece. */
  const { face, dim }: { face: Face; dim?: boolean } = $props();
  const table = getTable();
</script>

{#snippet token(ground: string, path: string, ink: string)}
  <svg viewBox="-30 -30 60 60" aria-hidden="true">
    <circle r="28" fill={ground} stroke="#fbf6ea" stroke-width="3" />
    <path d={path} fill={ink} transform="scale(.85)" />
  </svg>
{/snippet}

{#if face.type === "playing_card"}
  <PlayingCard rank={face.rank} suit={face.suit} />
{:else if face.type === "colour_card"}
  <ColourCard colour={face.colour} symbol={face.symbol} />
{:else if face.type === "deck"}
  <Stack count={face.count} />
{:else if face.type === "die"}
  <FlatDie value={face.pips} />
{:else if face.type === "suit"}
  {@render token("#fbf6ea", SUITS[face.suit].path, SUITS[face.suit].colour)}
{:else if face.type === "colour"}
  {const { fill, symbol, ink } = $derived(COLOURS[face.colour])}
  {@render token(fill, symbol, ink)}
{:else if face.type === "chip"}
  <Chip seat={face.seat} />
{:else if face.type === "art"}
  <Emblem name={face.art.name} />
{:else if face.type === "owned_word"}
  <WordTile text={say(face.text, table.players)} owner={face.owner} uncovered={dim} />
{:else if face.type === "empty"}
  <span class="empty"></span>
{:else}
  {const text = $derived(sayFace(face, table.players))}
  <span
    class={["tile display", face.type]}
    style:--letters={Math.max(...text.split(" ").map(({ length }) => length))}
  >
    {#if face.type === "player"}<Chip seat={face.seat} size="1.3em" />{/if}
    <bdi class={{ clipped: face.type === "player" }}>{text}</bdi>
  </span>
{/if}

<style>
  .empty {
    display: block;
    aspect-ratio: 1;
    border-radius: 16%;
    background: #ffffff1a;
  }

  .tile {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    height: 100%;
    min-height: var(--tile-height, 2.3em);
    padding: var(--tile-padding, 0.2em 0.7em);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    /* A grid says how wide a tile is, and a long word shrinks to fit that. */
    font-size: clamp(
      0.55rem,
      var(--tile-width, 100vw) * 1.42 / var(--letters),
      var(--tile-font, 1rem)
    );
    overflow-wrap: anywhere;
  }

  .player {
    background: var(--felt-deep);
    color: var(--paper);
  }
</style>
