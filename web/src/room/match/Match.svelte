<!-- A match on one screen: the game's table, what just happened, and in the end the result. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import GameTable from "../../games/GameTable.svelte";
  import type { GameAction, GameView } from "../../protocol";
  import { followArrow } from "../../table/keys";
  import { ms } from "../../ui/motion";
  import Deferred from "../Deferred.svelte";
  import { playersOf, tableOf } from "../frame";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import LogPanel from "../LogPanel.svelte";
  import Ticker from "./Ticker.svelte";

  /** The winning move plays out first, and a late tap meant for the table cannot start a rematch. */
  const LAST_MOVE_MS = 1300;
  const { live, now, view }: { live: LiveRoom; now: Snapshot; view: GameView } = $props();
  const wide = new MediaQuery("(min-width: 900px) and (min-height: 481px)");
  const players = $derived(playersOf(now.room));
  const over = $derived(now.result !== undefined);
  /** `fresh` if the end was seen as it happened, rather than found on arriving. */
  let ending = $state.raw<{ fresh: boolean }>();

  $effect.pre(() => {
    ending = undefined;
    if (!over) return;
    const fresh = untrack(() => now.news.length > 0);
    const delay = fresh ? untrack(() => ms(LAST_MOVE_MS)) : 0;
    if (delay === 0) {
      ending = { fresh };
      return;
    }
    const timer = setTimeout(() => (ending = { fresh }), delay);
    return () => clearTimeout(timer);
  });

  const resume = () => live.send({ type: "resume" });

  function act(action: GameAction, alongside?: boolean) {
    void live.send({ type: "act", turn: now.turn, action }, alongside);
  }
</script>

<svelte:window onkeydown={followArrow} />

{#snippet result()}
  {#if now.result && ending}
    {const [ranking, fresh] = $derived([now.result, ending.fresh] as const)}
    <Deferred {live}>
      {#snippet children(parts)}
        <parts.Result {live} {now} {view} {players} {ranking} {fresh} wide={wide.current} />
      {/snippet}
    </Deferred>
  {/if}
{/snippet}

<main class={["table-page", { wide: wide.current, ended: ending && !wide.current }]}>
  <div class="table">
    <GameTable
      {...tableOf(now, view)}
      {players}
      actions={now.actions}
      inputs={now.inputs}
      viewer={now.you.seat}
      awaited={now.awaited}
      {act}
    />
    {#if now.room.paused}
      <Deferred {live}>
        {#snippet children(parts)}
          <parts.Pause
            {now}
            hosting={now.hosting}
            onresume={now.hosting || now.me ? resume : undefined}
          />
        {/snippet}
      </Deferred>
    {/if}
  </div>
  {#if ending && !wide.current}<div class="result">{@render result()}</div>{/if}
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

  .table {
    position: relative;
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 320px;
    padding-inline: var(--gutter);
  }

  /* The table shrinks to make room for the result. If that is not enough, the ranking scrolls. */
  .ended {
    grid-template-rows: minmax(150px, 1fr) minmax(0, auto) auto;
  }

  .result {
    display: flex;
    flex-direction: column;
    min-height: 0;
    width: 100%;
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

  /* The talk takes what the result leaves. */
  .side > :global(:last-child) {
    flex: 1 1 0;
    min-height: 160px;
  }

  /* A phone on its side: the tables rearrange themselves for it. */
  @media (max-height: 480px) and (min-width: 560px) {
    main {
      min-height: 300px;
    }

    .ended {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) min(52%, 400px);
      column-gap: 6px;
    }

    .result {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
