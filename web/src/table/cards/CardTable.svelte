<!-- What card games share: opponents round the edge, a middle, and the viewer's side at the bottom. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { TableProps } from "../../games/types";
  import type { Seat } from "../../protocol";
  import { opponentsOf } from "../players";
  import Prompt from "../Prompt.svelte";
  import Score from "../Score.svelte";
  import Seats from "../Seats.svelte";
  import type { Tag } from "../tag";
  import Back from "./Back.svelte";
  import Flights from "./Flights.svelte";
  import type { Flight } from "./travel";

  interface Props extends Omit<TableProps, "view" | "actions" | "events" | "act"> {
    /** The size of each seat's hand. */
    counts: number[];
    flights: Flight[];
    tag: (seat: Seat) => Tag | null;
    middle: Snippet;
    hand: Snippet;
    controls: Snippet;
  }

  const { players, viewer, awaiting, deadline, prompt, counts, flights, tag, ...parts }: Props =
    $props();
  const seating = $derived({ viewer, awaiting, deadline });
  const opponents = $derived(opponentsOf(players, viewer));
  const over = $derived(awaiting.length === 0 && !parts.replaying);
  const best = $derived(Math.max(1, ...parts.scene.seats.map(({ score = 0 }) => score)));
</script>

{#snippet holding(seat: Seat)}
  {const count = $derived(counts[seat] ?? 0)}
  {const word = $derived(tag(seat))}
  {const score = $derived(parts.scene.seats[seat]?.score)}
  {#if count > 0}
    <span class="held" role="img" aria-label={t("scene-cards", { count })}>
      {#each { length: Math.min(count, 3) }, index (index)}
        <span class="back" style:rotate="{index * 16 - 6}deg"><Back /></span>
      {/each}
      <span class="count display">{count}</span>
    </span>
  {/if}
  {#if score !== undefined}<Score {score} leads={score === best} />{/if}
  <span class={["tag display clipped", { loud: word?.loud }]}>{word?.text}</span>
{/snippet}

<div class={["layout", { seated: viewer !== null, over }]} data-cards>
  <Seats players={opponents} {...seating} {holding} curved />
  <div class="middle">{@render parts.middle()}</div>
  <div class="own">
    <Prompt text={prompt} own={parts.awaited} {deadline} />
    {#if viewer !== null}
      {@render parts.hand()}
      <div class="near">
        <Seats players={players.slice(viewer, viewer + 1)} {...seating} {holding} />
        {#if !parts.replaying && !over}<div class="buttons">{@render parts.controls()}</div>{/if}
      </div>
    {/if}
  </div>
  <Flights {flights} />
</div>

<style>
  .layout {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding-bottom: 10px;
  }

  .middle {
    position: relative;
    z-index: 1;
    grid-area: 2 / 1;
    container-type: size;
  }

  .own {
    grid-area: 3 / 1;
  }

  .near {
    display: grid;
    grid-template-columns: clamp(74px, 13cqw, 112px) minmax(0, 340px);
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 4px 12px 0 4px;
  }

  .over .near {
    grid-template-columns: clamp(74px, 13cqw, 112px);
  }

  /* Each seat's cards stick out to its right. */
  .layout > :global(ul) {
    padding-right: 14px;
  }

  .near > :global(ul) {
    padding: 0 16px 0 0;
  }

  .buttons :global(.button) {
    padding-inline: 6px;
  }

  .held {
    position: absolute;
    top: calc(var(--avatar) * 0.22);
    left: calc(50% + var(--avatar) * 0.33);
    width: calc(var(--avatar) * 0.42);
    aspect-ratio: 5 / 7;
  }

  .back {
    position: absolute;
    inset: 0;
    transform-origin: 30% 100%;
  }

  .count {
    position: absolute;
    bottom: -7px;
    left: 50%;
    min-width: 1.45em;
    padding: 1px 3px;
    translate: -45%;
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 1px 3px #0008;
    color: var(--ink);
    font-size: clamp(0.8rem, 2.4cqmin, 0.95rem);
    text-align: center;
  }

  .tag {
    max-width: 100%;
    height: 15px;
    border-radius: 8px;
    color: var(--muted);
    font-size: clamp(0.65rem, 2cqmin, 0.78rem);
    line-height: 15px;
  }

  .loud {
    padding: 0 6px;
    background: var(--paper);
    color: #b3320f;
  }

  /* Beside the viewer's short name, where it takes no height from the table. */
  .near :global(.score) {
    position: absolute;
    bottom: 0;
    left: calc(50% + 1.2em);
  }

  /* The viewer's own seat has no room for a word, except a loud one above it. */
  .near .tag {
    position: absolute;
    top: -10px;
  }

  .near .tag:not(.loud) {
    display: none;
  }

  /* Nor have two rows of seats, where a loud word goes over the mark. */
  @container table (max-width: 699px) or (max-height: 430px) {
    :global(.horseshoe) .tag {
      position: absolute;
      top: -7px;
    }

    :global(.horseshoe) .tag:not(.loud) {
      display: none;
    }
  }

  /* On a short table two rows of scores would leave no middle, so they go over the marks. */
  @container table ((max-height: 500px) and (max-width: 699px)) or (max-height: 430px) {
    .layout > :global(.horseshoe .score) {
      position: absolute;
      top: calc(var(--avatar) - 1em);
      right: calc(50% + 2px);
      min-width: 1.4em;
      padding: 0 0.2em;
      background: var(--ink);
    }
  }

  /* The result has taken most of a small screen, so only the position stays. */
  @container table (max-height: 430px) and (max-width: 539px) {
    .over .own > :global(:first-child),
    .over > :global(.horseshoe),
    .over .near {
      display: none;
    }
  }

  @container table (max-height: 320px) and (max-width: 539px) {
    .over .own {
      display: none;
    }
  }

  /* A phone on its side: the others on the left, the viewer on the right. */
  @container table (max-height: 430px) and (min-width: 540px) {
    .seated {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .seated .own {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
  }
</style>
