<!-- The cards in play: each attack with its defence across it. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { DurakCard, DurakEvent, DurakPair, Seat } from "../../protocol";
  import { handOf, type Spot, travel } from "../../table/cards/travel";
  import { endedBout } from "./bout";
  import Card from "./Card.svelte";
  import { fullName } from "./cards";

  interface Props {
    table: DurakPair[];
    events: DurakEvent[];
    viewer: Seat | null;
  }

  /** How long a bout stays in sight when its last card also ended it. */
  const LINGER_MS = 1100;
  /** As wide as a card gets, unless the table is several cards high. */
  const CARD_WIDTH = 88;
  /** A pair's room, in card widths. */
  const [PITCH_X, PITCH_Y] = [1.54, 1.66];

  const { table, events, viewer }: Props = $props();
  let shown = $state.raw<DurakPair[]>([]);
  let exit = $state<Spot>("pile");
  let width = $state(0);
  let height = $state(0);

  $effect.pre(() => {
    const next = table;
    const ended = endedBout(
      untrack(() => shown),
      events,
    );
    if (ended) exit = ended.taker === null ? "pile" : handOf(ended.taker, viewer);
    const lingers = ended?.unseen && next.length === 0;
    shown = lingers ? ended.pairs : next;
    const timer = lingers ? setTimeout(() => (shown = next), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  });

  /** The way to lay out a full bout of six that leaves its cards largest. */
  const columns = $derived(
    [6, 3, 2].reduce((best, next) => (fit(next, 6 / next) > fit(best, 6 / best) ? next : best)),
  );
  const rows = $derived(Math.max(1, Math.ceil(shown.length / columns)));
  const across = $derived(Math.min(Math.max(3, shown.length), columns));
  const cardWidth = $derived(Math.min(Math.max(CARD_WIDTH, height / 4), fit(across, rows)));

  function fit(columns: number, rows: number): number {
    return Math.min(width / columns / PITCH_X, height / rows / PITCH_Y);
  }

  function placeOf(index: number): string {
    const x = (index % columns) - (Math.min(shown.length, columns) - 1) / 2;
    const y = Math.floor(index / columns) - (rows - 1) / 2;
    return `${x * PITCH_X * cardWidth}px ${y * PITCH_Y * cardWidth}px`;
  }

  function sourceOf(card: DurakCard): Spot | undefined {
    const laid = events.find((event) => "card" in event && event.card === card);
    if (laid && "seat" in laid) return laid.seat === viewer ? "picked" : `seat-${laid.seat}`;
  }

  function describe({ attack, defence }: DurakPair): string {
    if (!defence) return t("web-durak-unbeaten", { attack: fullName(attack) });
    return t("web-durak-beaten", { attack: fullName(attack), defence: fullName(defence) });
  }
</script>

<ul
  aria-label={t("web-durak-bout")}
  data-spot="bout"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each shown as pair, index (pair.attack)}
    <li
      style:--card="{cardWidth}px"
      style:translate={placeOf(index)}
      in:travel={{ spot: sourceOf(pair.attack) }}
      out:travel={{ spot: exit }}
    >
      <span class="unseen">{describe(pair)}</span>
      <span class={["attack", { beaten: pair.defence }]}><Card card={pair.attack} /></span>
      {#if pair.defence}
        <span class="defence" in:travel={{ spot: sourceOf(pair.defence) }}>
          <span><Card card={pair.defence} /></span>
        </span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    height: 100%;
  }

  li {
    position: absolute;
    top: calc(50% - var(--card) * 0.78);
    left: calc(50% - var(--card) * 0.7);
    width: var(--card);
    transition: translate 250ms;
  }

  .attack,
  .defence span {
    display: block;
    border-radius: 10% / 7%;
    box-shadow:
      0 0 0 1px #0002,
      -1px 2px 5px #0006;
  }

  .attack {
    rotate: -3deg;
  }

  .beaten {
    filter: brightness(0.86);
  }

  .defence {
    position: absolute;
    top: 12%;
    left: 39%;
    width: 100%;
  }

  .defence span {
    rotate: 5deg;
  }
</style>
