<!-- The UNO table. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Seat, UnoAction } from "../../protocol";
  import CardTable from "../../table/cards/CardTable.svelte";
  import Hand from "../../table/cards/Hand.svelte";
  import WentOut from "../../table/cards/WentOut.svelte";
  import { isForTable } from "../../table/keys";
  import MoveButton from "../../table/MoveButton.svelte";
  import type { TableProps } from "../types";
  import Card from "./Card.svelte";
  import { cardName } from "./cards";
  import DealResult from "./DealResult.svelte";
  import { flightsOf } from "./effects";
  import Picker from "./Picker.svelte";
  import Piles from "./Piles.svelte";
  import Shout from "./Shout.svelte";
  import { goalOf, placeOf } from "./standing";

  const { view, actions, events, act, ...seating }: TableProps<"uno", UnoAction> = $props();
  const { players, viewer, awaited, replaying } = $derived(seating);

  const offered = (type: UnoAction["type"]) => actions.find((action) => action.type === type);
  const plays = $derived(actions.filter((action) => action.type === "play"));
  const decision = $derived(awaited ? view.decision : null);
  /** The decisions that the hand and the one button cannot answer. */
  const owed = $derived(
    decision && ["colour", "swap", "challenge"].includes(decision.type) ? decision : null,
  );
  const takeStack = $derived(decision?.type === "stack" ? offered("accept") : undefined);
  const noCard = $derived(takeStack ?? offered("draw_all") ?? offered("draw") ?? offered("pass"));
  const goal = $derived(goalOf(view));
  const ownPlace = $derived(placeOf(viewer, view));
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

  function tag(seat: Seat) {
    const place = placeOf(seat, view);
    if (place) return { text: t("web-place", { place }), loud: seat !== viewer };
    return view.called.includes(seat) ? { text: t("uno-call"), loud: true } : null;
  }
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
    <div class="piles" inert={owed !== null}>
      <Piles {view} {events} {viewer} draw={takeStack ?? offered("draw")} {act} />
      {#if goal && view.decision}
        <p class="goal display">{t("uno-deal", { number: (view.deals ?? 0) + 1, goal })}</p>
      {/if}
    </div>
    {#if owed}<Picker decision={owed} {view} {actions} {players} {act} />{/if}
    <Shout {events} {viewer} />
  {/snippet}
  {#snippet hand()}
    <WentOut text={ownPlace ? t("web-uno-you-are-out", { place: ownPlace }) : undefined}>
      <Hand
        cards={view.hand ?? []}
        playable={plays.map(({ card }) => card)}
        choosing={decision !== null && (!owed || plays.length > 0)}
        urgent={!awaited && !laidOwnCard}
        source={flights.findLast(({ to }) => to === "hand")?.from}
        name={cardName}
        onpick={(card) => act({ type: "play", card })}
      >
        {#snippet face(card)}<Card {card} />{/snippet}
      </Hand>
    </WentOut>
  {/snippet}
  {#snippet controls()}
    <!-- Drawing is not the thing to press while a card would do. -->
    <MoveButton action={noCard} {act} primary={!noCard || plays.length === 0}>
      {takeStack
        ? t("uno-take_stack", { count: view.stack ?? 0 })
        : t(offered("pass") ? "uno-pass" : "web-uno-draw")}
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
{#if goal}<DealResult {view} {events} {players} {viewer} {replaying} />{/if}

<style>
  .piles {
    height: 100%;
  }

  .piles[inert] {
    opacity: 0.25;
  }

  .goal {
    position: absolute;
    bottom: 0;
    left: 3cqw;
    color: var(--muted);
    font-size: clamp(0.75rem, 2.2cqw, 1.15rem);
  }

  /* A short table has room only beside the deck. */
  @container table (max-height: 450px) {
    .goal {
      max-width: 6em;
    }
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
