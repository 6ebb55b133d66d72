<!-- The UNO table. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Seat, UnoAction } from "../../protocol";
  import CardTable from "../../table/cards/CardTable.svelte";
  import Hand from "../../table/cards/Hand.svelte";
  import { isForTable } from "../../table/keys";
  import MoveButton from "../../table/MoveButton.svelte";
  import type { TableProps } from "../types";
  import Card from "./Card.svelte";
  import { cardName } from "./cards";
  import { flightsOf } from "./effects";
  import Picker from "./Picker.svelte";
  import Piles from "./Piles.svelte";
  import Shout from "./Shout.svelte";

  const { view, actions, events, act, ...seating }: TableProps<"uno", UnoAction> = $props();
  const { players, viewer, awaited } = $derived(seating);

  const offered = (type: UnoAction["type"]) => actions.find((action) => action.type === type);
  const plays = $derived(actions.filter((action) => action.type === "play"));
  const called = $derived(viewer !== null && view.called.includes(viewer));
  /** Only the viewer's own debt is pointed out: noticing another's is the game. */
  const owesCall = $derived(
    viewer !== null && (view.exposed === viewer || (!called && plays.some(({ uno }) => uno))),
  );

  /** A jump-in on one's own card is what a double tap on a twin looks like, so it is no race. */
  let laidOwnCard = $state(false);
  $effect.pre(() => {
    const played = events.findLast((event) => event.type === "played");
    if (played) laidOwnCard = played.seat === viewer;
  });

  function callOnKey(press: KeyboardEvent) {
    // The key where U is on any layout, or the one that says so in Latin or Cyrillic.
    const isU = press.code === "KeyU" || /^[uу]$/i.test(press.key);
    if (isU && !press.repeat && isForTable(press) && offered("uno")) act({ type: "uno" });
  }

  const flights = $derived(flightsOf(events, view, viewer));
  const tag = (seat: Seat) =>
    view.called.includes(seat) ? { text: t("uno-call"), loud: true } : null;
</script>

<svelte:window onkeydown={callOnKey} />

<!-- Cards for the viewer arrive face up, as part of the hand. -->
<CardTable
  {...seating}
  {tag}
  flights={flights.filter(({ to }) => to !== "hand")}
  counts={view.players.map(({ cards }) => cards)}
>
  {#snippet middle()}
    {const owed = $derived(awaited && view.decision?.type !== "play" ? view.decision : null)}
    <div class="piles" inert={owed !== null}>
      <Piles {view} {events} {viewer} draw={offered("draw")} {act} />
    </div>
    {#if owed}<Picker decision={owed} {view} {actions} {players} {act} />{/if}
    <Shout {events} {viewer} />
  {/snippet}
  {#snippet hand()}
    <Hand
      cards={view.hand ?? []}
      playable={plays.map(({ card }) => card)}
      choosing={awaited && view.decision?.type === "play"}
      urgent={!awaited && !laidOwnCard}
      source={flights.findLast(({ to }) => to === "hand")?.from}
      name={cardName}
      onpick={(card) => act({ type: "play", card })}
    >
      {#snippet face(card)}<Card {card} />{/snippet}
    </Hand>
  {/snippet}
  {#snippet controls()}
    <MoveButton action={offered("draw_all") ?? offered("draw") ?? offered("pass")} {act}>
      {t(offered("pass") ? "uno-pass" : "web-uno-draw")}
    </MoveButton>
    <button
      class={["button call", { owed: owesCall, called }]}
      disabled={!offered("uno")}
      title={t("web-uno-call-key")}
      aria-keyshortcuts="U"
      onclick={() => act({ type: "uno" })}
    >
      {t("uno-call")}
    </button>
  {/snippet}
</CardTable>

<style>
  .piles {
    height: 100%;
  }

  .piles[inert] {
    opacity: 0.25;
  }

  .call:enabled {
    --edge: #7d1f0b;

    background: #c23415;
    color: #fff;
  }

  .call {
    font-size: 1.3rem;
    letter-spacing: 0.04em;
  }

  .called:enabled {
    --edge: #c9bd9d;

    background: var(--paper);
    color: #b3320f;
  }

  .owed {
    box-shadow:
      0 0 0 3px var(--paper),
      0 0 20px 6px #ff8a66;
    animation: insist 450ms infinite alternate;
  }

  @keyframes insist {
    to {
      filter: brightness(1.35);
    }
  }
</style>
