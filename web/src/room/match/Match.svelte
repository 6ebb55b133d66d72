<!-- A match on one screen: the game's table, what just happened, and in the end the result. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import GameTable from "../../games/GameTable.svelte";
  import type { GameAction, GameView } from "../../protocol";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import LogPanel from "../LogPanel.svelte";
  import { gameNews, playersOf } from "../scene";
  import Result from "./Result.svelte";
  import Ticker from "./Ticker.svelte";

  const { live, now, view }: { live: LiveRoom; now: Snapshot; view: GameView } = $props();
  const wide = new MediaQuery("(min-width: 900px) and (min-height: 481px)");
  const players = $derived(playersOf(now.room));
  const events = $derived(gameNews(now, view));

  function act(action: GameAction) {
    void live.send({ type: "act", turn: now.turn, action });
  }
</script>

{#snippet result()}
  {#if now.result}<Result {live} {now} {view} {players} ranking={now.result} />{/if}
{/snippet}

<main class={["table-page", { wide: wide.current }]}>
  <div class="stage">
    <GameTable
      {view}
      actions={now.actions}
      {events}
      {players}
      viewer={now.you.seat}
      awaiting={now.awaiting}
      deadline={now.deadline}
      turn={now.turn}
      {act}
    />
    {#if !wide.current}<div class="over">{@render result()}</div>{/if}
  </div>
  <Ticker {live} {now} opensLog={!wide.current} />
  {#if wide.current}
    <div class="side">
      {@render result()}
      <LogPanel {live} />
    </div>
  {/if}
</main>

<style>
  main {
    min-height: 500px;
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 320px;
    padding-inline: var(--gutter);
  }

  .stage {
    position: relative;
  }

  .over {
    position: absolute;
    inset: auto 6px 6px;
    max-width: 420px;
    margin: 0 auto;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 2 / 3;
    gap: 14px;
    padding-bottom: 12px;
  }

  /* A phone on its side: the tables rearrange themselves for it. */
  @media (max-height: 480px) and (min-width: 560px) {
    main {
      min-height: 300px;
    }

    .over {
      margin-right: 0;
    }
  }
</style>
