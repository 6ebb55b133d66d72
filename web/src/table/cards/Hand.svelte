<!-- The viewer's cards. It keeps its size however many there are, and each stays within reach. -->
<script lang="ts" generics="Card extends string">
  import type { Snippet } from "svelte";

  import { t } from "../../app/words.svelte";
  import { arrange } from "./arrange";
  import { type Spot, travel } from "./travel";

  interface Props {
    cards: Card[];
    playable: Card[];
    /** Whether a card is expected now, so that the others should recede. */
    choosing: boolean;
    /** Whether the playable cards race other players, so that no tap on one may be ignored. */
    urgent?: boolean;
    /** Whether several may be laid in quick succession. The cards must then all differ. */
    series?: boolean;
    /** The card that waits for a second tap elsewhere. */
    selected?: Card;
    /** Where new cards come from. */
    source: Spot | undefined;
    name: (card: Card) => string;
    face: Snippet<[Card]>;
    /** Also for a card that cannot be played: the server's refusal says why not. */
    onpick: (card: Card) => void;
  }

  /** How long a laid card's gap stays open, so that the next one does not move from under the finger. */
  const GAP_MS = 900;

  const { cards, playable, choosing, urgent, series, selected, source, name, face, onpick }: Props =
    $props();
  let width = $state(0);
  let height = $state(0);
  let pickedAt = $state<number>();
  /** The hand as it was at the last tap of a series. */
  let tapped = $state.raw<Card[]>();

  $effect(() => {
    const timer = tapped && setTimeout(() => (tapped = undefined), GAP_MS);
    return () => clearTimeout(timer);
  });

  const slots = $derived(tapped && cards.every((card) => tapped?.includes(card)) ? tapped : cards);
  const layout = $derived(width > 0 && height > 0 ? arrange(slots.length, width, height) : null);
  /** Identical cards are told apart by their order. */
  const keyOf = (card: Card, index: number) => `${card} ${index - cards.indexOf(card)}`;
</script>

<div class="hand" data-spot="hand" data-arrows bind:clientWidth={width} bind:clientHeight={height}>
  <span class="picked" data-spot="picked" style:left={pickedAt ? `${pickedAt}px` : "50%"}></span>
  <div class={{ scrolls: layout && layout.height > height }}>
    <ul aria-label={t("web-hand")} style:height="{layout?.height ?? 0}px">
      {#each layout ? cards : [] as card, index (keyOf(card, index))}
        {const slot = $derived(slots === cards ? index : slots.indexOf(card))}
        {const place = $derived(layout?.places[slot] ?? { x: 0, y: 0, tilt: 0 })}
        {const legal = $derived(playable.includes(card))}
        <li
          class={{
            legal,
            raised: legal && layout?.fanned,
            dimmed: choosing && !legal,
            selected: card === selected,
          }}
          style:width="{layout?.cardWidth}px"
          style:translate="{place.x}px {place.y}px"
          in:travel={{ spot: source, delay: 150 + Math.min(index, 8) * 35 }}
        >
          <button
            style:rotate="{place.tilt}deg"
            aria-label={name(card)}
            aria-disabled={!legal}
            aria-pressed={card === selected ? true : undefined}
            data-series={series ? "" : undefined}
            data-move={legal ? "" : undefined}
            data-urgent={legal && urgent ? "" : undefined}
            onclick={() => {
              pickedAt = place.x + (layout?.cardWidth ?? 0) / 2;
              if (series) tapped = [...slots];
              onpick(card);
            }}
          >
            {@render face(card)}
          </button>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .hand {
    position: relative;
    height: clamp(136px, 28.5cqh, 190px);
    margin: 0 6px;
  }

  .scrolls {
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: none;
    mask: linear-gradient(#000 85%, #0004);
  }

  .picked {
    position: absolute;
    top: 50%;
  }

  ul {
    position: relative;
  }

  li {
    position: absolute;
    transition:
      translate 250ms,
      width 250ms;
    /* A raised card leaves a gap, through which a tap goes to what is seen. */
    pointer-events: none;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 10% / 7%;
    box-shadow:
      0 0 0 1px #0003,
      -2px 1px 6px #0005;
    outline-offset: 1px;
    pointer-events: auto;
    transition:
      translate 180ms,
      rotate 250ms,
      filter 180ms;
  }

  .legal button {
    box-shadow:
      0 0 0 2.5px var(--gold),
      -2px 1px 8px #0007;
  }

  .raised button {
    translate: 0 -14px;
  }

  .selected button {
    translate: 0 -6px;
    box-shadow:
      0 0 0 3px var(--ink),
      0 0 0 6px var(--gold),
      0 0 12px 6px var(--gold);
  }

  .selected.raised button {
    translate: 0 -20px;
  }

  .dimmed button {
    filter: brightness(0.74);
  }

  button:is(:focus-visible, :global([aria-busy="true"])) {
    box-shadow: 0 0 0 7px var(--ink);
  }

  @media (hover: hover) {
    .legal button:hover {
      filter: brightness(1.08);
    }
  }
</style>
