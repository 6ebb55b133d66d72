<!-- A card's face. Its corner alone says which it is. -->
<script lang="ts">
  import { rankIndex } from "../../games/phrases";
  import type { CardSuit } from "../../protocol";
  import { SUITS } from "./suits";

  /** What each court card wears: behind the face, and then over it. */
  const COURT: Record<string, { hair: string; hat: string } | undefined> = {
    J: {
      hair: "M-17-6h34v15h-34z",
      hat: "M-19-5c-3-18 30-22 39-4zM6-17c2-12 10-16 18-16-1 9-7 15-18 16z",
    },
    Q: {
      hair: "M-16-6c-3 12-3 18-9 27h50c-6-9-6-15-9-27z",
      hat: "M-15-6l-3-14 11 5 7-14 7 14 11-5-3 14z",
    },
    K: {
      hair: "M-16-4c-3 18 6 26 16 33 10-7 19-15 16-33z",
      hat: "M-17-5l-4-25 13 11 8-15 8 15 13-11-4 25z",
    },
  };

  const { rank, suit }: { rank: string; suit: CardSuit } = $props();
  const { colour, path } = $derived(SUITS[suit]);
  const court = $derived(COURT[rank]);
</script>

<svg viewBox="0 0 100 140" aria-hidden="true" fill={colour}>
  <rect width="100" height="140" rx="10" fill="#fffdf6" />
  <text x={rank === "10" ? 18 : 19} y="32" class={["display", { narrow: rank === "10" }]}>
    {rankIndex(rank)}
  </text>
  <path d={path} transform="translate(19 50) scale(.62)" />
  {#if court}
    <g transform="translate(62 72)">
      <path d="M-30 60c0-28 8-42 30-42s30 14 30 42z" />
      <path d={court.hair} fill="#b9762a" />
      <circle cy="1" r="13" fill="#f8dcb8" />
      <path d="M-5 2h0M5 2h0" stroke="#22201c" stroke-width="3.2" stroke-linecap="round" />
      <path d="M-4 8q4 3 8 0" fill="none" stroke="#22201c" stroke-linecap="round" />
      <path d={court.hat} fill={rank === "J" ? colour : "#f2b705"} />
      <path d={path} fill="#fffdf6" transform="translate(0 44) scale(.5)" />
    </g>
  {:else}
    {#if rank === "A"}
      <circle cx="60" cy="98" r="33" fill="none" stroke="#f2b705" stroke-width="3" />
    {/if}
    <path d={path} transform="translate(60 98) scale({rank === 'A' ? 1.15 : 1.4})" />
  {/if}
</svg>

<style>
  text {
    font-size: 33px;
    text-anchor: middle;
  }

  .narrow {
    font-size: 30px;
    letter-spacing: -3px;
  }
</style>
