<!-- The Durak table. -->
<script lang="ts">
  import { tick } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { DurakAction, DurakCard, Seat } from "../../protocol";
  import Back from "../../table/cards/Back.svelte";
  import CardTable from "../../table/cards/CardTable.svelte";
  import Hand from "../../table/cards/Hand.svelte";
  import type { Flight, Spot } from "../../table/cards/travel";
  import WentOut from "../../table/cards/WentOut.svelte";
  import { isForTable } from "../../table/keys";
  import MoveButton from "../../table/MoveButton.svelte";
  import { tagOf } from "../../table/tag";
  import { sayFace } from "../phrases";
  import type { TableProps } from "../types";
  import { Aim } from "./aim.svelte";
  import Bout from "./Bout.svelte";
  import Card from "./Card.svelte";
  import { faceOf, fullName } from "./cards";
  import Deck from "./Deck.svelte";
  import { attemptWith, endsBout, hasOpenAttacks, usesOf } from "./moves";
  import Standing from "./Standing.svelte";
  import TransferArrow from "./TransferArrow.svelte";

  const { view, actions, events, act, ...seating }: TableProps<"durak", DurakAction> = $props();
  const { players, viewer, scene } = $derived(seating);

  const open = $derived(hasOpenAttacks(view));
  /** Nobody reaches for a card in a replay, where the table is small and fixed places cost size. */
  const limit = $derived(open && !seating.replaying ? (view.ending ? 0 : view.limit) : undefined);
  const aim = new Aim(
    () => actions,
    (action) => act(action, open),
  );
  const aiming = $derived(aim.choices.length > 0);
  const playable = $derived(
    (aim.transferring ? aim.choices : actions).flatMap((action) =>
      "card" in action ? action.card : [],
    ),
  );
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

  function tag(seat: Seat) {
    const note = scene.seats[seat];
    // The game's own word is too long for a row of five on a phone.
    const crowded = players.length > 5 && note?.tag?.id === "durak-throws_in";
    return crowded ? { text: t("web-durak-may-add") } : tagOf(note, players);
  }

  /** After the viewer's own card, a tap in the same spot is a double tap and no race. */
  let laidOwnCard = $state(false);
  $effect.pre(() => {
    const laid = events.findLast((event) => "card" in event && "seat" in event);
    if (laid) laidOwnCard = laid.seat === viewer;
  });
  const throwsIn = $derived(open && viewer !== view.attacker && viewer !== view.defender);

  const prompt = $derived.by(() => {
    if (aim.transferring) return t("web-durak-prompt-transfer-with");
    if (!aim.card) return seating.prompt;
    const card = sayFace({ type: "playing_card", ...faceOf(aim.card) });
    const mayTransfer = aim.choices.some(({ type }) => type === "transfer");
    return t(mayTransfer ? "web-durak-prompt-cover-or-transfer" : "durak-prompt-which_attack", {
      card,
    });
  });

  const transfers = (card: DurakCard) => usesOf(card, aim.transfers).length > 0;
  const nameOf = (card: DurakCard) =>
    transfers(card) ? t("web-durak-can-transfer", { card: fullName(card) }) : fullName(card);

  let centre = $state<HTMLElement>();
  const focus = (selector: string) =>
    centre
      ?.closest("[data-cards]")
      ?.querySelector<HTMLElement>(selector)
      ?.focus({ preventScroll: true });

  function play(card: DurakCard) {
    aim.pickCard(card, attemptWith(card, view, viewer));
  }

  // The second tap is at the other side of the table, so the keyboard and a screen reader go there.
  $effect(() => {
    const side = aim.card ? "bout" : aim.transferring && "hand";
    if (side) void tick().then(() => focus(`[data-spot=${side}] [data-move]`));
  });

  function cancel() {
    focus("[aria-pressed=true]");
    aim.cancel();
  }

  function cancelOnKey(press: KeyboardEvent) {
    if (aiming && press.key === "Escape" && isForTable(press)) cancel();
  }
</script>

<svelte:window onkeydown={cancelOnKey} />

<CardTable {...seating} {prompt} {flights} {tag} counts={view.players.map(({ cards }) => cards)}>
  {#snippet middle()}
    <div class={["centre", { open }]} bind:this={centre}>
      <div class="middle">
        <Deck trump={view.trump} count={view.deck} />
        <Bout table={view.table} {events} {viewer} {aim} {limit} />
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
      {#if open}<Standing {view} {events} {players} {viewer} />{/if}
    </div>
  {/snippet}
  {#snippet hand()}
    <WentOut
      text={ownPlace && !view.hand?.length
        ? t("web-durak-you-are-out", { place: ownPlace })
        : undefined}
    >
      <Hand
        cards={view.hand ?? []}
        {playable}
        choosing={actions.length > 0}
        urgent={throwsIn && !laidOwnCard}
        series={open}
        selected={aim.card}
        {source}
        name={nameOf}
        onpick={play}
      >
        {#snippet face(card)}
          <Card {card} />
          {#if transfers(card)}<span class="transfers"><TransferArrow /></span>{/if}
        {/snippet}
      </Hand>
    </WentOut>
  {/snippet}
  {#snippet controls()}
    <!-- Giving up is not the thing to press while a card would do. -->
    <MoveButton action={offered("take")} {act} primary={playable.length === 0}>
      {t("durak-take")}
    </MoveButton>
    {#if aiming}
      <button class="button cancel" onclick={cancel}>{t("web-cancel")}</button>
    {:else}
      <!-- A pass must not call back a card that is still on its way. -->
      <MoveButton
        action={offered("end")}
        act={(action) => act(action, open)}
        primary={!open || playable.length === 0}
      >
        {t(endsBout(view) ? "durak-end" : "durak-pass")}
      </MoveButton>
    {/if}
  {/snippet}
</CardTable>

<style>
  .centre {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .middle {
    --side: min(14cqw, 38cqh, 84px);

    display: grid;
    grid-template: 100% / var(--side) minmax(0, 1fr) var(--side);
    align-items: center;
    gap: 8px;
    height: 100%;
    padding: 0 3cqw;
  }

  /* The line under the bout takes some of the deck's height. */
  .open .middle {
    --side: min(14cqw, 38cqh - 8px, 84px);
  }

  .transfers {
    position: absolute;
    top: 48%;
    left: 4%;
    width: 30%;
    padding: 4%;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  .cancel {
    min-height: 50px;
    font-size: 1.125rem;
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
