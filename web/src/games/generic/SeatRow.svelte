<!-- Players along the table's edge, each with what they hold and a word about them. -->
<script lang="ts">
  import type { Seat, SeatNote } from "../../protocol";
  import Score from "../../table/Score.svelte";
  import Seats from "../../table/Seats.svelte";
  import { tagOf } from "../../table/tag";
  import type { Deadline, Player } from "../types";
  import { getTable } from "./context";
  import Holding from "./Holding.svelte";

  interface Props {
    players: Player[];
    notes: SeatNote[];
    viewer: Seat | null;
    awaiting: Seat[];
    deadline: Deadline | null;
  }

  const { notes, ...seating }: Props = $props();
  const table = getTable();
</script>

<Seats {...seating}>
  {#snippet holding(seat)}
    {const tag = $derived(tagOf(notes[seat], table.players))}
    {const score = $derived(notes[seat]?.score)}
    <span class="held"><Holding holding={notes[seat]?.holding} /></span>
    {#if score !== undefined}<Score {score} />{/if}
    <span class={["tag display clipped", { loud: tag?.loud }]}>{tag?.text}</span>
  {/snippet}
</Seats>

<style>
  .held {
    position: absolute;
    top: calc(var(--avatar) - 1.2em);
    left: calc(50% + var(--avatar) * 0.1);
    font-size: clamp(0.75rem, 2.4cqmin, 0.95rem);
  }

  .tag {
    max-width: 100%;
    height: 1.45em;
    border-radius: 1em;
    color: var(--muted);
    font-size: clamp(0.68rem, 2.4cqmin, 0.95rem);
    line-height: 1.45;
  }

  .loud {
    padding: 0 0.4em;
    background: var(--paper);
    color: #b3320f;
  }
</style>
