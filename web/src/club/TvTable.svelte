<!-- A match as the whole room sees it on a big screen. -->
<script lang="ts">
  import GameTable from "../games/GameTable.svelte";
  import type { GameView } from "../protocol";
  import { type Frame, playersOf, tableOf } from "../room/frame";
  import Pause from "../room/match/Pause.svelte";
  import { whoWon } from "../room/result";
  import { fixtureOf } from "./tournament";

  const { now, view }: { now: Frame; view: GameView } = $props();
  const players = $derived(playersOf(now.room));
</script>

<div>
  {#if now.room.fixture}<p class="display">{fixtureOf(now.room.fixture)}</p>{/if}
  <GameTable {...tableOf(now, view)} {players} unattended />
  {#if now.room.paused}<Pause {now} large />{/if}
  <!-- A table with a title has said who won. -->
  {#if now.result?.length && !now.scene?.title}<h2>{whoWon(now, players)}</h2>{/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    container-type: size;
  }

  p {
    font-size: 1.5rem;
    text-align: center;
  }

  /* In the one corner that no game uses. */
  h2 {
    position: absolute;
    right: 2cqw;
    bottom: 2cqw;
    max-width: 26cqw;
    padding: 0.5em 0.7em;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--ink);
    font-size: 3.2cqw;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
