<!-- The draw pile, the play pile ringed by the direction of play, and the colour in force. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Seat, UnoAction, UnoEvent, UnoView } from "../../protocol";
  import Stack from "../../table/cards/Stack.svelte";
  import { type Spot, travel } from "../../table/cards/travel";
  import { ms } from "../../ui/motion";
  import { COLOURS } from "../../table/faces/colours";
  import ColourSymbol from "../../table/faces/ColourSymbol.svelte";
  import Card from "./Card.svelte";
  import { cardName } from "./cards";

  interface Props {
    view: UnoView;
    events: UnoEvent[];
    viewer: Seat | null;
    /** What a tap on the deck does: a draw, or taking the stack. */
    draw: UnoAction | undefined;
    act: (action: UnoAction) => void;
  }

  const { view, events, viewer, draw, act }: Props = $props();
  const look = $derived(view.colour && COLOURS[view.colour]);

  const source = $derived.by((): Spot | undefined => {
    if (events.some((event) => event.type === "redealt")) return "deck";
    const played = events.findLast((event) => event.type === "played");
    if (played) return played.seat === viewer ? "picked" : `seat-${played.seat}`;
    return events.length > 0 ? "deck" : undefined;
  });

  /** The old top card stays until the new one has landed on it. */
  const stay = (_: Element) => ({ duration: ms(420) });
</script>

<div class="piles">
  <button
    class="deck"
    data-spot="deck"
    aria-label={t(draw?.type === "accept" ? "web-uno-deck-stack" : "web-uno-deck", {
      count: view.deck,
      stack: view.stack ?? 0,
    })}
    aria-disabled={!draw}
    onclick={() => viewer !== null && act(draw ?? { type: "draw" })}
  >
    <Stack count={view.deck} />
  </button>

  <div class="pile" data-spot="pile">
    <svg
      class={["direction", { anticlockwise: !view.clockwise }]}
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={t(view.clockwise ? "web-uno-clockwise" : "web-uno-anticlockwise")}
    >
      <circle r="38" fill={look?.fill ?? "#0000"} stroke="#0e3329" stroke-width="1.5" />
      {#each [0, 90, 180, 270] as angle (angle)}
        <path d="M-24-37A44 44 0 0124-37M20-46l4 9-10 1" transform="rotate({angle + 45})" />
      {/each}
    </svg>
    <div class="top" role="img" aria-label={t("web-uno-top", { card: cardName(view.top) })}>
      {#if view.pile > 1}<span class="under"></span>{/if}
      {#each [view.top] as card (`${card} ${view.pile}`)}
        <span class="card" in:travel={{ spot: source }} out:stay>
          <span style:rotate="{((view.pile * 7) % 11) - 5}deg"><Card {card} /></span>
        </span>
      {/each}
    </div>
    {#if view.stack}
      {#key view.stack}
        <span class="penalty display" role="img" aria-label={t("uno-stack", { count: view.stack })}>
          +{view.stack}
        </span>
      {/key}
    {/if}
  </div>

  <p class="colour display">
    <span class="swatch" style:background={look?.fill} style:color={look?.ink}>
      {#if view.colour}<ColourSymbol colour={view.colour} size={26} />{:else}?{/if}
    </span>
    <span class="unseen">{t("web-uno-colour")}</span>
    {view.colour ? t(`scene-colour-${view.colour}`) : "…"}
  </p>
</div>

<style>
  .piles {
    --card: min(21cqw, 43cqh, 116px);

    display: grid;
    grid-template-columns: calc(var(--card) * 0.9) calc(var(--card) * 2.25) calc(var(--card) * 0.9);
    place-content: center;
    align-items: center;
    gap: 3cqw;
    height: 100%;
  }

  .deck {
    border-radius: 10% / 7%;
  }

  .deck[aria-disabled="false"] {
    box-shadow: 0 0 18px 7px var(--gold);
  }

  .pile {
    position: relative;
    aspect-ratio: 1;
  }

  .direction {
    transition: scale 500ms;
  }

  .anticlockwise {
    scale: -1 1;
  }

  path {
    fill: none;
    stroke: #fbf6ea99;
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .top {
    position: absolute;
    inset: 0;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    margin: auto;
  }

  .card,
  .under {
    position: absolute;
    inset: 0;
  }

  .card span,
  .under {
    display: block;
    border-radius: 10% / 7%;
    box-shadow: 0 2px 6px #0007;
  }

  .under {
    rotate: -13deg;
    background: #e2d8c0;
  }

  .penalty {
    position: absolute;
    top: 4%;
    left: 66%;
    padding: 0.12em 0.35em;
    rotate: 6deg;
    border: 2px solid var(--paper);
    border-radius: 0.6em;
    background: #c23415;
    box-shadow: 0 2px 8px #0008;
    color: #fff;
    font-size: max(1.15rem, var(--card) * 0.34);
    animation: grow 300ms ease-out;
  }

  @keyframes grow {
    from {
      scale: 1.7;
    }
  }

  .colour {
    display: grid;
    justify-content: center;
    justify-items: center;
    gap: 5px;
    font-size: 0.9rem;
  }

  .swatch {
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    border: 2px solid var(--paper);
    border-radius: 14px;
    background: var(--ink);
    font-size: 1.4rem;
    transition: background 300ms;
  }
</style>
