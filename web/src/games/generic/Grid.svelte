<!-- A board of cells, as large as the room that is left for it. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Zone } from "../../protocol";
  import { say } from "../phrases";
  import { getTable } from "./context";
  import Piece from "./Piece.svelte";

  const { zone }: { zone: Extract<Zone, { type: "grid" }> } = $props();
  const { columns, cells, rulers, line } = $derived(zone);
  const table = getTable();
  const rows = $derived(Math.ceil(cells.length / columns));
  const wordy = $derived(cells.some(({ face }) => "text" in face || face.type === "player"));
  const cards = $derived(cells.some(({ face }) => face.type.endsWith("card")));
</script>

<div class="room" style:--columns={columns} style:--rows={rows}>
  <div
    class={["grid", { rulers, wordy, cards }]}
    role="table"
    aria-label={say(zone.label, table.players)}
    data-arrows
  >
    {#each { length: rows }, row (row)}
      <div role="row">
        {#each cells.slice(row * columns, (row + 1) * columns) as piece, column (column)}
          {const at = $derived({ row: row + 1, column: column + 1 })}
          <div role="cell" class={{ lined: line.includes(row * columns + column) }}>
            {#if rulers && row === 0}<b class="above" aria-hidden="true">{at.column}</b>{/if}
            {#if rulers && column === 0}<b class="beside" aria-hidden="true">{at.row}</b>{/if}
            {#key JSON.stringify(piece.face)}
              <Piece {piece} place={rulers ? t("web-generic-cell", at) : undefined} />
            {/key}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    display: grid;
    flex: 1;
    place-content: center;
    width: 100%;
    min-height: calc(var(--rows) * 30px);
    container-type: size;
  }

  .grid {
    --ruler: 0px;
    --gap: 5px;
    --width: calc((100cqw - var(--ruler)) / var(--columns) - var(--gap));
    --height: calc((100cqh - var(--ruler)) / var(--rows) - var(--gap));
    --unit: min(var(--width), var(--height));

    display: grid;
    gap: var(--gap);
    padding: var(--ruler) 0 0 var(--ruler);
  }

  .rulers {
    --ruler: 16px;
  }

  .cards {
    --unit: min(var(--width), var(--height) / 1.4);
  }

  .wordy {
    --tile-width: min(var(--width), 170px);
    --tile-height: 0px;
    --tile-padding: 0 2px;
    --tile-font: 1.2rem;
    --caption: 0.65rem;
  }

  [role="row"] {
    display: flex;
    gap: var(--gap);
  }

  [role="cell"] {
    position: relative;
    display: grid;
    width: var(--tile-width, var(--unit));
    min-height: var(--unit);
    border-radius: 16%;
  }

  .wordy [role="cell"] {
    min-height: min(var(--height), 84px);
    border-radius: 10px;
  }

  [role="cell"] :global(.chip .face) {
    width: calc(var(--unit) * 0.84);
    align-self: center;
    animation: land 300ms ease-out;
  }

  .lined {
    background: var(--paper);
  }

  b {
    position: absolute;
    color: var(--muted);
    font: 800 0.75rem / var(--ruler) var(--display);
    text-align: center;
  }

  .above {
    inset: auto 0 100%;
  }

  .beside {
    top: calc(50% - var(--ruler) / 2);
    right: 100%;
    width: var(--ruler);
  }

  @keyframes land {
    from {
      scale: 1.8;
      opacity: 0;
    }
  }
</style>
