<!-- Players along the table's edge, with a ring of time round those who are awaited. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import type { Deadline, Player } from "../games/types";
  import type { Seat } from "../protocol";
  import Chip, { markName } from "../ui/Chip.svelte";
  import Icon from "../ui/Icon.svelte";
  import { Countdown } from "./countdown.svelte";
  import { absenceOf } from "./players";

  interface Props {
    players: Player[];
    viewer: Seat | null;
    awaiting: Seat[];
    deadline: Deadline | null;
    /** Bends the row round a wide table. */
    curved?: boolean;
    /** What the game shows at each seat. */
    holding?: Snippet<[Seat]>;
  }

  const { players, viewer, awaiting, deadline, curved, holding }: Props = $props();
  const countdown = new Countdown(() => deadline);

  const MOST_IN_A_ROW = 6;
  const count = $derived(players.length);
  const horseshoe = $derived(curved === true && count > MOST_IN_A_ROW);
  /** How many sit at each end of a horseshoe's second row. */
  const side = $derived(count > 7 ? 2 : 1);
  const columns = $derived(count - 2 * side);

  /** Row and column, so that play still goes round clockwise from the viewer. */
  function placeOf(index: number): string {
    if (index < side) return `2 / ${side - index}`;
    const across = index - side;
    return across < columns ? `1 / ${across + 1}` : `2 / ${2 * columns - across}`;
  }

  /** A longer row bends no deeper. */
  function bendOf(index: number): number {
    return (index - (count - 1) / 2) ** 2 * (horseshoe ? (4 / (count - 1)) ** 2 : 1);
  }
</script>

<ul
  aria-label={t("web-players")}
  class={{ curved, horseshoe, crowded: count > 4 }}
  style:--columns={columns}
>
  {#each players as player, index (player.seat)}
    {const { seat } = $derived(player)}
    {const absence = $derived(absenceOf(player))}
    <li
      class={{ excluded: player.status === "excluded" }}
      aria-current={awaiting.includes(seat)}
      style:--bend={bendOf(index)}
      style:--place={horseshoe ? placeOf(index) : undefined}
    >
      <div class="avatar" data-spot="seat-{seat}">
        <span class="mark" role="img" aria-label={markName(seat)}>
          <Chip {seat} />
        </span>
        {#if awaiting.includes(seat)}
          <svg
            class={["ring", { urgent: countdown.urgent }]}
            viewBox="0 0 40 40"
            aria-hidden="true"
          >
            <circle
              cx="20"
              cy="20"
              r="18.5"
              pathLength="1"
              stroke-dasharray="{countdown.share} 1"
            />
          </svg>
        {/if}
        {#if absence}
          <span class="absence" role="img" aria-label={absence.label} title={absence.label}>
            <Icon name={absence.icon} size={12} />
          </span>
        {/if}
      </div>
      <bdi class="display" title={player.name}>
        {seat === viewer ? t("web-you") : player.name}
      </bdi>
      {@render holding?.(seat)}
    </li>
  {/each}
</ul>

<style>
  ul {
    --avatar: clamp(38px, 8.5cqmin, 58px);

    display: flex;
    justify-content: space-evenly;
    padding: 10px 4px 0;
  }

  li {
    position: relative;
    display: flex;
    flex: 0 1 130px;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    min-width: 0;
  }

  .avatar {
    position: relative;
    width: var(--avatar);
    height: var(--avatar);
    border-radius: 50%;
    background: var(--felt-deep);
    transition: box-shadow 200ms;
  }

  [aria-current="true"] .avatar {
    box-shadow: 0 0 16px 2px #f2b70577;
  }

  .mark {
    position: absolute;
    inset: 19%;
  }

  .excluded .mark {
    opacity: 0.3;
  }

  .excluded bdi {
    text-decoration: line-through;
  }

  .ring {
    position: absolute;
    inset: -2px;
    rotate: -90deg;
    fill: none;
    stroke: var(--gold);
    stroke-width: 3;
  }

  .urgent {
    stroke: #ff8a66;
  }

  .absence {
    position: absolute;
    top: -3px;
    left: -6px;
    padding: 3px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }

  bdi {
    display: -webkit-box;
    max-width: 100%;
    padding: 2px 5px 0;
    overflow: hidden;
    border-radius: 9px;
    font-size: clamp(0.75rem, 2.4cqmin, 0.95rem);
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  [aria-current="true"] bdi {
    background: var(--gold);
    color: var(--ink);
  }

  @container table (max-width: 420px) or (max-height: 430px) {
    .crowded bdi {
      padding-inline: 2px;
      font-size: 0.68rem;
    }
  }

  @container table (max-width: 699px) or (max-height: 430px) {
    .horseshoe {
      --avatar: clamp(34px, 7cqh, 48px);

      display: grid;
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      row-gap: 5px;
    }

    .horseshoe li {
      grid-area: var(--place);
    }

    .horseshoe bdi {
      display: block;
      white-space: nowrap;
    }
  }

  @container table (min-width: 700px) and (min-height: 431px) {
    .curved li {
      translate: 0 calc(var(--bend) * 1.7cqh);
    }
  }
</style>
