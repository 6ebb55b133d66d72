<!-- Players in rows of small plates, when they are too many to sit along the edge. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { MoveIndex, Seat, SeatNote } from "../../protocol";
  import { absenceOf } from "../../table/players";
  import Score from "../../table/Score.svelte";
  import { tagOf } from "../../table/tag";
  import Chip, { markName } from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Player } from "../types";
  import { getTable } from "./context";
  import Holding from "./Holding.svelte";

  interface Props {
    players: Player[];
    notes: SeatNote[];
    awaiting: Seat[];
    /** The seats that can be pressed. */
    moves: Map<Seat, MoveIndex>;
  }

  const { players, notes, awaiting, moves }: Props = $props();
  const table = getTable();
</script>

<ul
  aria-label={t("web-players")}
  data-arrows={moves.size > 0 ? "" : undefined}
  style:--half={Math.ceil(players.length / 2)}
>
  {#each players as player (player.seat)}
    {const { seat, name, status } = $derived(player)}
    {const absence = $derived(absenceOf(player))}
    {const tag = $derived(tagOf(notes[seat], table.players))}
    {const score = $derived(notes[seat]?.score)}
    {const move = $derived(moves.get(seat))}
    <li
      class={{
        out: notes[seat]?.out,
        excluded: status === "excluded",
        offered: move !== undefined,
      }}
      aria-current={awaiting.includes(seat)}
      data-spot="seat-{seat}"
    >
      <span class="line">
        <span class="mark" role="img" aria-label={markName(seat)}>
          <Chip {seat} size="1.3em" />
        </span>
        <bdi class="display clipped" title={name}>{name}</bdi>
      </span>
      <span class="line notes">
        {#if score !== undefined}<Score {score} />{/if}
        {#if tag}<span class={["tag display clipped", { loud: tag.loud }]}>{tag.text}</span>{/if}
      </span>
      <span class="held"><Holding holding={notes[seat]?.holding} /></span>
      {#if absence}
        <span class="absence" role="img" aria-label={absence.label} title={absence.label}>
          <Icon name={absence.icon} size={10} />
        </span>
      {/if}
      {#if move !== undefined}
        <button aria-label={name} data-move onclick={() => table.pick(move)}></button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --columns: 4;
    --gap: clamp(4px, 0.9cqw, 8px);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px var(--gap);
    padding: 14px 6px 4px;
    font-size: clamp(0.7rem, 2.4cqmin, 0.95rem);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: calc((99.9% + var(--gap)) / var(--columns) - var(--gap));
    max-width: 170px;
    height: 3.3em;
    padding: 0.2em 0.25em 0;
    border: 1.5px solid transparent;
    border-radius: 10px;
    background: var(--felt-deep);
  }

  [aria-current="true"] {
    border-color: var(--gold);
    box-shadow: 0 0 8px #f2b70555;
  }

  .offered {
    background: var(--paper);
    box-shadow: 0 2px 0 var(--gold-edge);
    color: var(--ink);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  .out .mark,
  .excluded .mark {
    opacity: 0.3;
  }

  .excluded bdi {
    text-decoration: line-through;
  }

  .held {
    position: absolute;
    top: -0.75em;
    right: 0;
    font-size: 0.95em;
  }

  .notes {
    justify-content: center;
  }

  .tag {
    max-width: 100%;
    font-size: 0.9em;
    line-height: 1.3;
  }

  .loud {
    padding: 0 3px;
    border-radius: 6px;
    background: var(--paper);
    color: #b3320f;
  }

  .absence {
    position: absolute;
    top: -5px;
    left: -3px;
    padding: 2px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }

  button {
    position: absolute;
    inset: -2px;
    border-radius: inherit;
    outline-offset: 0;
  }

  @container table (min-width: 760px) and (min-height: 431px) {
    ul {
      --columns: max(6, var(--half));
    }
  }
</style>
