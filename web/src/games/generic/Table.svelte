<!-- The table of every game that has none of its own. It draws a scene, and knows no rules. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { MoveIndex } from "../../protocol";
  import Flights from "../../table/cards/Flights.svelte";
  import { handOf } from "../../table/cards/travel";
  import { opponentsOf } from "../../table/players";
  import Prompt from "../../table/Prompt.svelte";
  import SecretCard from "../../table/scene/SecretCard.svelte";
  import Sky from "../../table/scene/Sky.svelte";
  import { say } from "../phrases";
  import type { TableProps } from "../types";
  import { setTable } from "./context";
  import Controls, { type Menu } from "./Controls.svelte";
  import { DrawnCards } from "./drawnCards.svelte";
  import { controlsBesides, movesOnPieces, movesOnSeats } from "./moves";
  import OwnHand from "./OwnHand.svelte";
  import { Reveal } from "./reveal.svelte";
  import SeatPlates from "./SeatPlates.svelte";
  import SeatRow from "./SeatRow.svelte";
  import Zones from "./Zones.svelte";

  /** The least width of a seat along the edge, in pixels, and the most that sit there. */
  const SEAT_WIDTH = 66;
  const MOST_IN_A_ROW = 8;

  const {
    view,
    scene,
    actions,
    events,
    told,
    players,
    viewer,
    awaiting,
    awaited,
    deadline,
    prompt,
    replaying,
    act,
  }: TableProps = $props();

  const source = $derived.by(() => {
    const mover = events.find((event) => "seat" in event)?.seat;
    return typeof mover === "number" ? handOf(mover, viewer) : undefined;
  });

  setTable({
    get players() {
      return players;
    },
    get source() {
      return source;
    },
    pick(move: MoveIndex) {
      reveal.dismiss();
      if (actions[move]) act(actions[move]);
    },
  });

  let width = $state(0);
  const opponents = $derived(opponentsOf(players, viewer));
  const crowded = $derived(opponents.length > Math.min(MOST_IN_A_ROW, width / SEAT_WIDTH));
  const seating = $derived({ notes: scene.seats, viewer, awaiting, deadline });

  const hand = $derived(scene.zones.find((zone) => zone.type === "hand")?.pieces);
  const fanned = $derived(viewer !== null && "cards" in (scene.seats[viewer]?.holding ?? {}));
  const dealt = $derived(told.some(({ kind }) => kind === "new_hand"));
  const drawn = new DrawnCards(
    () => scene.seats,
    () => events.length > 0,
    () => viewer,
  );
  const reveal = new Reveal(
    () => scene.zones.filter(({ type }) => type !== "hand"),
    () => !replaying && told.some(({ kind }) => kind === "verdict"),
  );

  // A button for each of many players would not fit, so their plates are pressed instead.
  const seatMoves = $derived(movesOnSeats(scene, crowded ? opponents.map(({ seat }) => seat) : []));
  const groups = $derived(
    controlsBesides(scene, [...movesOnPieces(scene.zones), ...seatMoves.values()]),
  );

  /** A menu stays open through news that leaves the viewer's moves as they were. */
  const offer = $derived(JSON.stringify([actions, scene.controls]));
  let opened = $state.raw<{ menu?: Menu; offer: string }>();
  const menu = $derived(opened?.offer === offer ? opened.menu : undefined);
  $effect(() => {
    if (opened?.offer !== offer) opened = undefined;
  });

  function open(picked?: Menu) {
    reveal.dismiss();
    opened = { menu: picked, offer };
  }

  const notice = $derived(awaited ? (scene.warning ?? scene.detail) : scene.detail);
  const hint = $derived.by(() => {
    if (notice) return say(notice, players);
    return seatMoves.size > 0 ? t("web-generic-pick-seat") : undefined;
  });
  const revealing = $derived(reveal.zones.some(({ type }) => type === "spread"));
  const over = $derived(awaiting.length === 0 && !replaying);
  /** A match that ended by a forfeit may leave nothing in the middle. */
  const bare = $derived(reveal.zones.length === 0);
</script>

{#snippet ownHand()}
  {#if hand}<OwnHand pieces={hand} {fanned} {awaited} {dealt} />{/if}
{/snippet}

<Sky backdrop={scene.backdrop} />
<div class={["layout", { seated: viewer !== null, over, revealing, bare }]} data-cards>
  <div class="others" bind:clientWidth={width}>
    {#if crowded}
      <SeatPlates players={opponents} notes={scene.seats} {awaiting} moves={seatMoves} />
    {:else}
      <SeatRow players={opponents} {...seating} />
    {/if}
  </div>
  <Zones zones={reveal.zones} title={scene.title} story={scene.story} />
  <div class="own">
    {#if scene.secret}
      <div class="secret"><SecretCard game={view.game} {scene} {players} {replaying} /></div>
    {/if}
    <Prompt text={menu ? say(menu.prompt, players) : prompt} own={awaited} {deadline} />
    {#if viewer !== null}
      {#if fanned}{@render ownHand()}{/if}
      <div class={["near", { holds: hand?.length && !fanned }]}>
        <SeatRow
          players={players.slice(viewer, viewer + 1)}
          {...seating}
          awaiting={awaited ? [viewer] : []}
        />
        {#if hand?.length && !fanned}<div class="held" data-spot="hand">
            {@render ownHand()}
          </div>{/if}
        {#if !replaying && !over}<Controls
            game={view.game}
            {groups}
            {menu}
            onmenu={open}
            {hint}
            {act}
          />{/if}
      </div>
    {/if}
  </div>
  <Flights flights={drawn.flights} />
</div>

<style>
  .layout {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding-bottom: 4px;
  }

  .secret {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 0 6px;
  }

  .near {
    --unit: clamp(32px, min(11cqw, 8.5cqh), 56px);

    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
  }

  .near > :global(ul) {
    flex: none;
    width: clamp(72px, 13cqw, 112px);
    padding: 2px 0 0 4px;
  }

  .near:not(.holds) > :global(.controls) {
    flex: 1;
    min-width: 0;
    padding-left: 2px;
  }

  .held {
    flex: 0 1 calc(var(--unit) * 6.2);
    min-width: 0;
    padding: 10px 4px 4px;
  }

  .holds > :global(.controls) {
    margin-inline: max(0px, 50% - 260px);
  }

  @container table (min-width: 760px) and (min-height: 431px) {
    .near {
      --unit: min(4.8cqw, 56px);

      flex-wrap: nowrap;
      align-items: center;
      padding: 0 8px 8px;
    }

    .held {
      flex-shrink: 0;
    }

    .holds > :global(.controls) {
      min-width: 0;
      min-height: 180px;
      margin: 0;
    }
  }

  /* The result has taken most of a small screen, and names the players, so only the position stays. */
  @container table (max-height: 430px) and (max-width: 539px) {
    .over {
      grid-template-rows: minmax(0, 1fr);
    }

    .over:not(.bare) .others,
    .over .own {
      display: none;
    }
  }

  /* A phone on its side: the others on the left, the viewer on the right. */
  @container table (max-height: 430px) and (min-width: 540px) {
    .seated {
      grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    }

    /* The shown hands name their owners, and need the whole height. */
    .revealing .others {
      height: 0;
      overflow: hidden;
    }

    .seated .own {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
  }
</style>
