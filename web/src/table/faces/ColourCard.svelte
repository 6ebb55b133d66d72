<!-- A card's face. Its corner alone says which it is, with no need to see its colour. -->
<script lang="ts">
  import type { CardColour, CardSymbol } from "../../protocol";
  import { COLOURS } from "./colours";

  /** Faces that are drawn rather than written. */
  const SIGNS: Record<string, string | undefined> = {
    skip: "M0-10a10 10 0 100 20 10 10 0 000-20zM-7 7L7-7",
    reverse: "M-9-5H10M5-11l6 6-6 5M9 6H-10M-5 1l-6 5 6 6",
  };
  const QUARTERS = Object.values(COLOURS).map((look, index) => ({
    ...look,
    x: index % 2 ? 1 : -1,
    y: index < 2 ? -1 : 1,
  }));

  const { colour, symbol }: { colour: CardColour | null; symbol: CardSymbol } = $props();
  const face = $derived.by(() => {
    if (typeof symbol === "string") return symbol === "blank" ? "" : symbol;
    return "plus" in symbol ? `+${symbol.plus}` : String(symbol.number);
  });
  const look = $derived(colour && COLOURS[colour]);
</script>

{#snippet mark(ink: string)}
  {#if SIGNS[face]}
    <path d={SIGNS[face]} class="sign" stroke={ink} />
  {:else}
    <text
      y={face.length > 1 ? 8.5 : 10.5}
      fill={ink}
      class={["display", { pair: face.length > 1 }]}
    >
      {face}
    </text>
    <!-- Upside down, a 6 would be a 9. -->
    {#if face === "6" || face === "9"}<path d="M-6 14H6" stroke={ink} stroke-width="2" />{/if}
  {/if}
{/snippet}

{#snippet allColours()}
  {#each QUARTERS as { fill, symbol: path, x, y } (fill)}
    <path d={path} {fill} transform="translate({x * 21} {y * 21}) scale(.95)" />
  {/each}
{/snippet}

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect width="100" height="140" rx="10" fill="#fffdf6" />
  <rect x="3.5" y="3.5" width="93" height="133" rx="7" fill={look?.fill ?? "#22201c"} />
  <g transform="translate(20 22)">{@render mark(look?.ink ?? "#fff")}</g>
  {#if look}
    <path d={look.symbol} fill={look.ink} transform="translate(20 51) scale(.52)" />
    <path d={look.symbol} fill="#fffdf6" transform="translate(57 95) scale(1.65)" />
    <g transform="translate(57 {colour === 'red' ? 92 : colour === 'blue' ? 99 : 95}) scale(1.35)">
      {@render mark("#22201c")}
    </g>
  {:else}
    <g transform="translate(20 {face ? 50 : 23}) scale(.31)">{@render allColours()}</g>
    <g transform="translate(58 96) scale(.75)">{@render allColours()}</g>
  {/if}
</svg>

<style>
  text {
    font-size: 30px;
    text-anchor: middle;
  }

  .pair {
    font-size: 24px;
    letter-spacing: -1px;
  }

  .sign {
    fill: none;
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
