<!-- A match on one screen: the game's table, what just happened, and in the end the result. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import { nameOf, t } from "../../app/words.svelte";
  import type { Player } from "../../games/look";
  import type { GameAction, GameEvent, GameView } from "../../protocol";
  import { followMoves } from "../../ui/focus";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import Log from "../Log.svelte";
  import Result from "./Result.svelte";
  import { tables } from "./tables.svelte";
  import Ticker from "./Ticker.svelte";

  const { live, now, view }: { live: LiveRoom; now: Snapshot; view: GameView } = $props();
  const wide = new MediaQuery("(min-width: 900px) and (min-height: 481px)");
  const Table = $derived(tables[view.game]);

  const players = $derived(
    now.room.seats.map((info, seat): Player => {
      const member = now.room.members.find(({ id }) => id === info.id);
      const connected = info.bot !== null || member?.connected === true;
      return { seat, name: nameOf(info), status: info.status, connected };
    }),
  );
  const events = $derived(
    now.news.filter((event): event is GameEvent => "game" in event && event.game === view.game),
  );

  function act(action: GameAction) {
    void live.send({ type: "act", turn: now.turn, action });
  }
</script>

{#snippet result()}
  {#if now.result}<Result {live} {now} {view} {players} ranking={now.result} />{/if}
{/snippet}

<main class={{ wide: wide.current }}>
  <div class="stage">
    <section
      class={["table felt", { awaited: now.awaited }]}
      aria-label={t("web-table")}
      data-turn={now.turn}
      {@attach followMoves}
    >
      {#if Table}
        <Table
          {view}
          actions={now.actions}
          {events}
          {players}
          viewer={now.you.seat}
          awaiting={now.awaiting}
          deadline={now.deadline}
          {act}
        />
      {:else if Table === null}
        <div class="failure stack">
          <p>{t("web-table-missing")}</p>
          <button class="button primary" onclick={() => location.reload()}>{t("web-retry")}</button>
        </div>
      {/if}
    </section>
    {#if !wide.current}<div class="over">{@render result()}</div>{/if}
  </div>
  <Ticker {live} {now} opensLog={!wide.current} />
  {#if wide.current}
    <div class="side">
      {@render result()}
      <div class="panel">
        <h2>{t("web-log")}</h2>
        <Log {live} />
      </div>
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4px 14px;
    width: 100%;
    max-width: 1240px;
    height: calc(100dvh - var(--bar));
    min-height: 500px;
    max-height: 960px;
    margin: 0 auto;
    padding: 0 6px max(4px, env(safe-area-inset-bottom));
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 320px;
    padding-inline: var(--gutter);
  }

  .stage {
    position: relative;
  }

  .table {
    position: relative;
    height: 100%;
    overflow: clip;
    border-radius: 22px;
    container: table / size;
    isolation: isolate;
    user-select: none;
  }

  .awaited {
    box-shadow:
      inset 0 0 0 2px var(--gold),
      inset 0 0 48px #0003;
  }

  .failure {
    max-width: 280px;
    margin: auto;
    padding-top: 30cqh;
    text-align: center;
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

  .panel {
    display: grid;
    flex: 1;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 10px;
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
