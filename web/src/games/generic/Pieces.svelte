<!-- Pieces side by side. A new die tumbles in, and anything else travels from whoever played it. -->
<script lang="ts">
  import type { Piece as AnyPiece } from "../../protocol";
  import { travel } from "../../table/cards/travel";
  import { getTable } from "./context";
  import Piece from "./Piece.svelte";

  const { pieces, label }: { pieces: AnyPiece[]; label: string } = $props();
  const table = getTable();

  /** A piece is new when its face is. A deck is the same deck however many cards it has. */
  const keyOf = ({ face }: AnyPiece, index: number) =>
    `${index} ${face.type === "deck" ? "" : JSON.stringify(face)}`;
</script>

<ul
  aria-label={label}
  data-arrows={pieces.some(({ action }) => action !== undefined) ? "" : undefined}
>
  {#each pieces as piece, index (keyOf(piece, index))}
    {const die = $derived(piece.face.type === "die")}
    <li class={{ die }} style:--order={index} in:travel={{ spot: die ? null : table.source }}>
      <Piece {piece} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: calc(var(--unit) * 0.2);
  }

  li {
    max-width: 100%;
  }

  .die :global(.face) {
    animation: tumble 520ms calc(var(--order) * 55ms) backwards cubic-bezier(0.2, 0.7, 0.3, 1.15);
  }

  @keyframes tumble {
    from {
      translate: -30% -70%;
      rotate: -260deg;
      scale: 0.4;
      opacity: 0;
    }
  }
</style>
