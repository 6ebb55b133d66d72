<!-- Face-down cards that cross the table and vanish on arriving. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { ms } from "../../ui/motion";
  import Back from "./Back.svelte";
  import { type Flight, wayTo } from "./travel";

  type Flying = Flight & { order: number };

  const MOST_IN_A_FLIGHT = 6;
  const { flights }: { flights: Flight[] } = $props();
  let flying = $state.raw<Flying[]>([]);

  $effect(() => {
    const cards = flights.flatMap((flight) =>
      Array.from({ length: Math.min(flight.count, MOST_IN_A_FLIGHT) }, (_, order) => ({
        ...flight,
        order,
      })),
    );
    untrack(() => {
      if (cards.length > 0 && ms(1) > 0) flying = [...flying, ...cards];
    });
  });

  function fly(node: HTMLElement, card: Flying) {
    const translate = [card.from, card.to].map((spot) => `${wayTo(spot, node).join("px ")}px`);
    const flight = node.animate(
      { translate, rotate: ["-12deg", "12deg"], opacity: [0, 1, 1, 1, 1, 0] },
      { duration: card.slow ? 950 : 480, delay: card.order * 70, easing: "ease-in-out" },
    );
    flight.onfinish = () => (flying = flying.filter((other) => other !== card));
  }
</script>

{#each flying as card (card)}
  <span {@attach (node) => fly(node, card)}><Back /></span>
{/each}

<style>
  span {
    position: absolute;
    z-index: 200;
    top: 0;
    left: 0;
    width: clamp(40px, 8cqmin, 60px);
    opacity: 0;
    pointer-events: none;
  }
</style>
