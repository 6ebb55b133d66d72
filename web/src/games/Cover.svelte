<!-- The picture on a game's box. It is in the first load, so its faces are simpler than a table's. -->
<script lang="ts">
  import ART from "art:covers";

  import type { Face, GameId } from "../protocol";
  import { COLOURS } from "../table/faces/colours";
  import { pips } from "../table/faces/pips";
  import { SUITS } from "../table/faces/suits";
  import Chip from "../ui/Chip.svelte";
  import { layOutCover } from "./cover";
  import { sayFace } from "./phrases";

  const PAPER = "#fbf6ea";
  const BACK = "#8c2b1c";
  const { game }: { game: GameId } = $props();
</script>

{#snippet card(fill: string, sign = "", ink = PAPER)}
  <rect x="-20" y="-28" width="40" height="56" rx="5" {fill} stroke="#e2d8c0" stroke-width="2" />
  <path d={sign} fill={ink} transform="translate(-5 -6) scale(.5)" />
{/snippet}

{#snippet tile(fill: string)}
  <rect x="-20" y="-20" width="40" height="40" rx="9" {fill} />
{/snippet}

<!-- Each is 40 units wide and centred on the origin. -->
{#snippet drawn(face: Face)}
  {#if "suit" in face}
    {@render card(PAPER, SUITS[face.suit].path, SUITS[face.suit].colour)}
  {:else if "colour" in face}
    {const look = $derived(face.colour && COLOURS[face.colour])}
    {@render card(look?.fill ?? "#22201c", look?.symbol)}
  {:else if "seat" in face}
    <g transform="translate(-20 -20)"><Chip seat={face.seat} size={40} /></g>
  {:else if face.type === "die" && face.pips}
    {@render tile(PAPER)}
    <path d={pips(face.pips)} stroke="#22201c" stroke-width="7.5" stroke-linecap="round" />
  {:else if face.type === "art"}
    <image href={ART[face.art.name]} x="-22" y="-22" width="44" height="44" />
  {:else if face.type === "empty"}
    {@render tile("#fff2")}
  {:else if face.type === "deck"}
    {@render card(BACK)}
  {:else}
    {const text = $derived(sayFace(face))}
    {@render tile(face.type === "die" ? BACK : "#1f6fc4")}
    <text class="display" fill={PAPER} dy=".35em" font-size={Math.min(26, 58 / text.length)}>
      {text}
    </text>
  {/if}
{/snippet}

<svg viewBox="0 0 120 90" aria-hidden="true" text-anchor="middle">
  {#each layOutCover(game) as { face, transform } (transform)}
    <g {transform}>{@render drawn(face)}</g>
  {/each}
</svg>
