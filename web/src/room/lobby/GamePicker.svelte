<!-- The catalog in a lobby, with the games that suit the company first. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import { CATALOG } from "../../catalog";
  import { GAMES } from "../../games";
  import Cover from "../../games/Cover.svelte";
  import { genreOf, sizeOf } from "../../games/facts";
  import { byFit, fitOf } from "../../games/fit";
  import type { GameId } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";

  const { live, now }: { live: LiveRoom; now: Snapshot } = $props();
  const id = $props.id();
  const room = $derived(now.room);
  const chosen = $derived(room.game);
  const people = $derived(room.members.filter(({ bot }) => !bot).length + room.queue.length);
  let list: HTMLElement;
  let inSight = $state(false);
  let pointedAt = $state(false);
  /** The size of the company that the order is for. */
  let sortedFor = $state(untrack(() => people));
  /** Where on the screen the list was when a game was picked. */
  let pickedAt: number | undefined;

  const games = $derived(
    room.tournament ? GAMES.filter((game) => CATALOG[game].tournaments) : byFit(GAMES, sortedFor),
  );

  // The order waits while a card may be about to be pressed. A finger gives no warning of that.
  $effect(() => {
    const inUse = matchMedia("(any-pointer: coarse)").matches ? inSight : pointedAt;
    if (people === sortedFor || (now.hosting && (inUse || list.querySelector(":focus-visible"))))
      return;
    sortedFor = people;
  });

  // Another game has another number of seats, and on a phone those are above the list.
  $effect(() => {
    if (chosen && pickedAt !== undefined) scrollBy(0, list.getBoundingClientRect().top - pickedAt);
    pickedAt = undefined;
  });

  function watchSight(node: HTMLElement) {
    const observer = new IntersectionObserver(
      (changes) => (inSight = changes.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(node);
    return () => observer.disconnect();
  }

  function pick(game: GameId) {
    if (game === chosen) return;
    pickedAt = list.getBoundingClientRect().top;
    void live.send({ type: "choose_game", game });
  }

  function noteOn(game: GameId): string | undefined {
    const [kind, count] = fitOf(game, people);
    // That nobody plays alone needs no saying on every card.
    if (room.tournament || kind === "everyone" || (people === 1 && count === 1)) return;
    return t(`fit-${kind}`, { count });
  }
</script>

<div
  role="group"
  aria-label={t("web-games")}
  bind:this={list}
  onpointerenter={() => (pointedAt = true)}
  onpointerleave={() => (pointedAt = false)}
  {@attach watchSight}
>
  {#each games as game (game)}
    {const note = $derived(noteOn(game))}
    <button
      class={{ felt: game === chosen }}
      aria-pressed={game === chosen}
      aria-labelledby="{id}{game}"
      aria-describedby="{id}{game}-genre {id}{game}-size {id}{game}-note"
      disabled={!now.hosting}
      onclick={() => pick(game)}
    >
      <span class="cover"><Cover {game} /></span>
      <span class="name display" id="{id}{game}">{t(`${game}-name`)}</span>
      <span class="genre muted" id="{id}{game}-genre">{genreOf(game)}</span>
      <span class="size muted clipped" id="{id}{game}-size">{sizeOf(game)}</span>
      <span class="note clipped" id="{id}{game}-note" hidden={!note}>{note}</span>
      {#if game === chosen}<span class="tick"><Icon name="check" size={14} /></span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 14px 6px;
    margin: 0 -6px;
  }

  button {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / clamp(42px, 30%, 56px) minmax(0, 1fr);
    column-gap: 6px;
    padding: 6px 4px 12px 6px;
    border-radius: 14px;
    outline-color: var(--gold-edge);
    text-align: start;
  }

  [aria-pressed="false"] {
    box-shadow: inset 0 0 0 1.5px var(--line);
  }

  [aria-pressed="true"] {
    box-shadow: 0 0 0 2px var(--gold);
  }

  .cover {
    grid-row: 1 / 3;
    align-self: start;
    border-radius: 9px;
    background: var(--felt);
  }

  .name {
    padding-top: 3px;
    font-size: 0.875rem;
    line-height: 1;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  .genre,
  .size,
  .note {
    font-size: 0.72rem;
  }

  .size {
    grid-column: 1 / -1;
    padding-top: 3px;
  }

  /* On the card's edge, so that its coming and going moves nothing. */
  .note {
    position: absolute;
    bottom: -7px;
    left: 2px;
    max-width: calc(100% - 2px);
    padding: 0 5px;
    border-radius: 8px;
    background: #ffe9a8;
    color: var(--ink);
    font-size: 0.68rem;
    line-height: 16px;
  }

  .tick {
    position: absolute;
    top: -8px;
    right: -4px;
    padding: 4px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }
</style>
