<!-- A match as the whole room sees it on a big screen. -->
<script lang="ts">
  import { nameOf, t } from "../app/words.svelte";
  import type { Player } from "../games/look";
  import type { GameEvent, GameView } from "../protocol";
  import { fetchTable, tables } from "../room/match/tables.svelte";
  import type { Picture } from "./feed.svelte";
  import { fixtureOf } from "./tournament";

  const { now, view }: { now: Picture; view: GameView } = $props();
  const game = $derived(view.game);
  const Table = $derived(tables[game]);
  $effect(() => fetchTable(game));

  const players = $derived(
    now.room.seats.map((info, seat): Player => {
      const member = now.room.members.find(({ id }) => id === info.id);
      const connected = info.bot !== null || member?.connected === true;
      return { seat, name: nameOf(info), status: info.status, connected };
    }),
  );
  const events = $derived(
    now.events.filter((it): it is GameEvent => !now.gap && "game" in it && it.game === game),
  );
  const winners = $derived(
    (now.result ?? []).filter(({ place }) => place === 1).map(({ seat }) => players[seat]?.name),
  );
</script>

<div>
  {#if now.room.fixture}<p class="display">{fixtureOf(now.room.fixture)}</p>{/if}
  <section class="felt" aria-label={t("web-table")} data-turn={now.turn}>
    {#if Table}
      <Table
        {view}
        actions={[]}
        {events}
        {players}
        viewer={null}
        awaiting={now.awaiting}
        deadline={now.deadline}
        act={() => undefined}
      />
    {/if}
    {#if winners.length > 0}
      <h2>{t("web-winner", { name: winners.join(", "), count: winners.length })}</h2>
    {/if}
  </section>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
  }

  p {
    font-size: 1.5rem;
    text-align: center;
  }

  section {
    position: relative;
    flex: 1;
    overflow: clip;
    container: table / size;
    isolation: isolate;
  }

  h2 {
    position: absolute;
    bottom: 3cqh;
    left: 50%;
    z-index: 10;
    padding: 0.4em 1em;
    border-radius: 2em;
    background: var(--gold);
    color: var(--ink);
    font-size: 5cqh;
    text-align: center;
    translate: -50%;
  }
</style>
