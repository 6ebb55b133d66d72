<!-- The Durak table. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { DurakAction, DurakCard, Seat } from "../../protocol";
  import Back from "../../table/cards/Back.svelte";
  import CardTable from "../../table/cards/CardTable.svelte";
  import Hand from "../../table/cards/Hand.svelte";
  import type { Flight, Spot } from "../../table/cards/travel";
  import MoveButton from "../../table/MoveButton.svelte";
  import { tagOf } from "../../table/tag";
  import type { TableProps } from "../types";
  import Bout from "./Bout.svelte";
  import Card from "./Card.svelte";
  import { fullName } from "./cards";
  import Deck from "./Deck.svelte";

  const { view, actions, events, act, ...seating }: TableProps<"durak", DurakAction> = $props();
  const { players, viewer, scene } = $derived(seating);

  const playable = $derived(actions.flatMap((action) => ("card" in action ? action.card : [])));
  const offered = (type: "take" | "end") => actions.find((action) => action.type === type);

  const ownPlace = $derived(viewer === null ? null : view.players[viewer]?.place);

  const source = $derived.by((): Spot | undefined => {
    if (events.some((event) => event.type === "took" && event.seat === viewer)) return "bout";
    return events.length > 0 ? "deck" : undefined;
  });

  const flights = $derived(
    events.flatMap((event) => {
      const deal = (seat: Seat, count: number): Flight[] =>
        seat === viewer ? [] : [{ from: "deck", to: `seat-${seat}`, count }];
      if (event.type === "began") return players.flatMap(({ seat }) => deal(seat, event.cards));
      return event.type === "drew" ? deal(event.seat, event.count) : [];
    }),
  );

  const tag = (seat: Seat) => tagOf(scene.seats[seat], players);

  function play(card: DurakCard) {
    act({ type: viewer === view.defender ? "defend" : "attack", card });
  }
</script>

<CardTable {...seating} {flights} {tag} counts={view.players.map(({ cards }) => cards)}>
  {#snippet middle()}
    <div class="middle">
      <Deck trump={view.trump} count={view.deck} />
      <Bout table={view.table} {events} {viewer} />
      <div
        class="discards"
        data-spot="pile"
        role="img"
        aria-label={t("web-durak-discards", { count: view.discarded })}
      >
        {#each { length: Math.min(4, Math.ceil(view.discarded / 4)) }, layer (layer)}
          <span style:rotate="{((layer * 23) % 40) - 14}deg"><Back /></span>
        {/each}
      </div>
    </div>
  {/snippet}
  {#snippet hand()}
    <div class="held">
      {#if ownPlace && !view.hand?.length}<p class="display">
          {t("web-durak-you-are-out", { place: ownPlace })}
        </p>{/if}
      <Hand
        cards={view.hand ?? []}
        {playable}
        choosing={actions.length > 0}
        {source}
        name={fullName}
        onpick={play}
      >
        {#snippet face(card)}<Card {card} />{/snippet}
      </Hand>
    </div>
  {/snippet}
  {#snippet controls()}
    <!-- Giving up is not the thing to press while a card would do. -->
    <MoveButton action={offered("take")} {act} primary={playable.length === 0}>
      {t("durak-take")}
    </MoveButton>
    <MoveButton action={offered("end")} {act}>{t("durak-end")}</MoveButton>
  {/snippet}
</CardTable>

<style>
  .middle {
    --side: min(14cqw, 38cqh, 84px);

    display: grid;
    grid-template: 100% / var(--side) minmax(0, 1fr) var(--side);
    align-items: center;
    gap: 8px;
    height: 100%;
    padding: 0 3cqw;
  }

  .held {
    position: relative;
  }

  .held p {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: #ffd54d;
    font-size: 1.2rem;
  }

  .discards {
    position: relative;
    aspect-ratio: 5 / 7;
  }

  .discards span {
    position: absolute;
    inset: 0;
    filter: brightness(0.8) drop-shadow(0 1px 2px #0007);
  }

  /* On a phone the discards slide half off the table, to leave the bout its room. */
  @container table (max-width: 520px) {
    .middle {
      margin-right: calc(var(--side) * -0.8);
    }
  }
</style>
