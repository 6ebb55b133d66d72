<!-- Up to sixteen players, in as much room as there is. A plate with a move is a button. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Player } from "../../games/types";
  import type { Seat } from "../../protocol";
  import { focusableIfOverflowing } from "../../ui/scrolling";
  import PlayerPlate from "./PlayerPlate.svelte";
  import type { Plate } from "./plates";

  interface Props {
    plates: Plate[];
    players: Player[];
    viewer: Seat | null;
  }

  const { plates, players, viewer }: Props = $props();
</script>

<div {@attach focusableIfOverflowing}>
  <ul
    class={{ few: plates.length <= 6, some: plates.length <= 9 }}
    aria-label={t("web-players")}
    data-arrows={plates.some(({ press }) => press) ? "" : undefined}
  >
    {#each plates as plate (plate.seat)}
      <PlayerPlate {plate} {players} own={plate.seat === viewer} />
    {/each}
  </ul>
</div>

<style>
  div {
    height: 100%;
    overflow: hidden auto;
    container: plates / size;
    scrollbar-width: thin;
  }

  ul {
    display: grid;
    grid-auto-rows: minmax(26px, 5.2em);
    grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
    align-content: safe center;
    gap: clamp(3px, 2.6cqh - 3px, 12px) 0.4em;
    height: 100%;
    padding: 0.45em 3px 3px;
  }

  @container plates (min-width: 600px) {
    ul {
      --columns: 4;
    }

    .some {
      --columns: 3;
    }

    .few {
      font-size: 1.2em;
    }
  }
</style>
