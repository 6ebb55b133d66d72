<!-- Hands that have been shown, each under its owner's name. -->
<script lang="ts">
  import type { OpenHand } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import { getTable } from "./context";
  import Pieces from "./Pieces.svelte";

  const { hands, label }: { hands: OpenHand[]; label: string } = $props();
  const table = getTable();
  const longest = $derived(Math.max(1, ...hands.map(({ pieces }) => pieces.length)));
</script>

<ul
  class={{ many: hands.length > 4, most: hands.length > 6, few: hands.length < 3 }}
  aria-label={label}
  style:--hands={hands.length}
  style:--longest={longest}
>
  {#each hands as { seat, pieces } (seat)}
    {const name = $derived(table.players[seat]?.name ?? "")}
    <li>
      <span class="owner display">
        <Chip {seat} size="1.15em" /><bdi class="clipped">{name}</bdi>
      </span>
      <Pieces {pieces} label={name} />
    </li>
  {/each}
</ul>

<style>
  ul {
    --columns: 2;
    --gap: clamp(3px, 2cqh, 10px);
    --rows: round(up, var(--hands) / var(--columns), 1);
    --across: calc((100cqw / var(--columns) - var(--gap) - 12px) / var(--longest) / 1.2);
    /* What is left of the height after the names, and two lines of text under the hands. */
    --down: calc((100cqh - 46px) / var(--rows) - var(--gap) - 24px);
    --unit: clamp(15px, min(var(--across), var(--down)), 44px);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
    width: 100%;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    width: calc((99.9% + var(--gap)) / var(--columns) - var(--gap));
    /* A last die still leaves room for its owner's name. */
    max-width: max(var(--unit) * var(--longest) * 1.2 + 30px, 150px);
    padding: 3px 4px 5px;
    border-radius: 12px;
    background: #0003;
  }

  .owner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    font-size: clamp(0.65rem, var(--unit) * 0.42, 1rem);
  }

  @container (max-width: 480px) and (min-height: 190px) {
    .few {
      --columns: 1;

      flex-direction: column;
      align-items: center;
    }
  }

  @container (min-width: 640px) {
    .many {
      --columns: 3;
    }
  }

  @container (max-height: 230px) and (min-width: 336px) {
    .most {
      --columns: 3;
    }
  }
</style>
