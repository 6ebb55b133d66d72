<!-- What only the viewer holds: cards in a fan, and anything else in a row. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Face as AnyFace, Piece } from "../../protocol";
  import Hand from "../../table/cards/Hand.svelte";
  import { getTable } from "./context";
  import Face from "./Face.svelte";
  import { faceLabel } from "./labels";
  import Pieces from "./Pieces.svelte";

  interface Props {
    pieces: Piece[];
    fanned: boolean;
    awaited: boolean;
    /** Whether it has just been dealt anew. */
    dealt: boolean;
  }

  const { pieces, fanned, awaited, dealt }: Props = $props();
  const table = getTable();

  // A fan tells its cards apart by a string.
  const keyOf = ({ face }: Piece) => JSON.stringify(face);
  const faceOf = (key: string) => JSON.parse(key) as AnyFace;
  const playable = $derived(pieces.filter(({ action }) => action !== undefined));

  function play(key: string) {
    const move = playable.find((piece) => keyOf(piece) === key)?.action;
    if (move !== undefined) table.pick(move);
  }

  /** Changes with each deal, so that a die which shows the same again is still seen to roll. */
  let deal = $state.raw<Piece[]>();
  $effect.pre(() => {
    if (dealt) deal = pieces;
  });
</script>

{#if fanned}
  <Hand
    cards={pieces.map(keyOf)}
    playable={playable.map(keyOf)}
    choosing={awaited && playable.length > 0}
    source={table.source && "deck"}
    name={(key) => faceLabel(faceOf(key), table.players)}
    onpick={play}
  >
    {#snippet face(key)}<Face face={faceOf(key)} />{/snippet}
  </Hand>
{:else}
  {#key deal}<Pieces {pieces} label={t("web-generic-own")} />{/key}
{/if}
