<!-- The cards in play: each attack with its defence across it, and the places that a card can go to. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { DurakCard, DurakEvent, DurakPair, Seat } from "../../protocol";
  import { handOf, type Spot, travel } from "../../table/cards/travel";
  import type { Aim } from "./aim.svelte";
  import { endedBout } from "./bout";
  import Card from "./Card.svelte";
  import { fullName } from "./cards";
  import TransferArrow from "./TransferArrow.svelte";

  interface Props {
    table: DurakPair[];
    events: DurakEvent[];
    viewer: Seat | null;
    /**
     * With open attacks, how many the bout holds. Each then has a fixed place, so that a thrown-in
     * card moves none that the defender is reaching for.
     */
    limit: number | undefined;
    aim: Aim;
  }

  /** How long a bout stays in sight when its last card also ended it. */
  const LINGER_MS = 1100;
  /** As wide as a card gets, unless the table is several cards high. */
  const CARD_WIDTH = 88;
  const FULL_BOUT = 6;
  /** A pair's room, in card widths. */
  const [PITCH_X, PITCH_Y] = [1.54, 1.66];

  const { table, events, viewer, limit, aim }: Props = $props();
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
    [6, 3, 2].reduce((best, next) =>
      fit(next, FULL_BOUT / next) > fit(best, FULL_BOUT / best) ? next : best,
    ),
  );
  const places = $derived(limit === undefined ? shown.length : FULL_BOUT);
  const rows = $derived(Math.max(1, Math.ceil(places / columns)));
  const across = $derived(Math.min(Math.max(3, places), columns));
  const cardWidth = $derived(Math.min(Math.max(CARD_WIDTH, height / 4), fit(across, rows)));

  const mayTransfer = $derived(aim.transfers.length > 0);
  const aimsAtTransfer = $derived(aim.choices.some(({ type }) => type === "transfer"));

  const coverOf = ({ attack }: DurakPair) =>
    aim.choices.find((action) => action.type === "defend" && action.against === attack);

  function fit(columns: number, rows: number): number {
    return Math.min(width / columns / PITCH_X, height / rows / PITCH_Y);
  }

  function placeOf(index: number): string {
    const x = (index % columns) - (Math.min(places, columns) - 1) / 2;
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

<div
  class={["bout", { fixed: limit !== undefined }]}
  data-spot="bout"
  data-arrows={aim.card && ""}
  style:--card="{cardWidth}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each { length: limit ?? 0 }, index (index)}
    {#if index >= shown.length && !(mayTransfer && index === FULL_BOUT - 1)}
      <span class="free" style:translate={placeOf(index)}></span>
    {/if}
  {/each}
  <ul aria-label={t("web-durak-bout")}>
    {#each shown as pair, index (pair.attack)}
      {const cover = $derived(coverOf(pair))}
      <li
        class={{ aside: aim.card && !cover }}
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
        {#if cover}
          <button
            class="target"
            aria-label={t("web-durak-cover", { attack: fullName(pair.attack) })}
            data-move
            onclick={() => aim.finish(cover)}
          ></button>
        {/if}
      </li>
    {/each}
  </ul>
  <!-- In the last place, which is free for as long as all the attacks have one rank. -->
  {#if mayTransfer}
    <button
      class={["transfer display", { lit: aimsAtTransfer }]}
      style:translate={placeOf(FULL_BOUT - 1)}
      aria-pressed={aim.transferring ? true : undefined}
      data-move={aim.card && aimsAtTransfer ? "" : undefined}
      onclick={() => aim.pickTransfer()}
    >
      <TransferArrow width="{cardWidth * 0.55}px" />
      {t("web-durak-transfer")}
    </button>
  {/if}
</div>

<style>
  .bout {
    position: relative;
    height: 100%;
  }

  li,
  .free,
  .transfer {
    position: absolute;
    top: calc(50% - var(--card) * 0.78);
    left: calc(50% - var(--card) * 0.7);
    width: var(--card);
  }

  li {
    transition: translate 250ms;
  }

  .aside {
    filter: brightness(0.7);
  }

  .free {
    height: calc(var(--card) * 1.4);
    border: 1.5px dashed #ffffff38;
    border-radius: 10% / 7%;
  }

  .target {
    position: absolute;
    inset: 0;
    rotate: -3deg;
    border-radius: 10% / 7%;
    outline-offset: 5px;
  }

  /* The finger may also land where the defence will lie. */
  .target::after {
    position: absolute;
    inset: -6% -42% -8% -8%;
    content: "";
  }

  .target,
  .lit {
    box-shadow:
      0 0 0 3.5px var(--gold),
      0 0 14px 5px #f2b705aa;
  }

  .transfer {
    display: grid;
    place-content: center;
    justify-items: center;
    width: calc(var(--card) * 1.4);
    height: calc(var(--card) * 1.4);
    border: 2px dashed var(--gold);
    border-radius: 12%;
    background: var(--felt-deep);
    color: #ffd54d;
    font-size: max(0.6rem, var(--card) * 0.22);
  }

  .lit {
    background: var(--gold);
    color: var(--ink);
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

  /* The first place must not look like a part of the deck. */
  @container table (min-width: 700px) and (min-height: 431px) {
    .fixed {
      margin-left: 4cqw;
    }
  }
</style>
