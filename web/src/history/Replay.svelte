<!-- A finished match on its game's own table, step by step, as the viewer saw it then. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";

  import { nameOf, t } from "../app/words.svelte";
  import type { Player } from "../games/look";
  import type { Replay } from "../protocol";
  import { tell } from "../room/log";
  import { fetchTable, tables } from "../room/match/tables.svelte";
  import { announcePage } from "../ui/focus";
  import Icon from "../ui/Icon.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import Controls from "./Controls.svelte";
  import { outcomeOf, whenOf } from "./past";
  import { Playhead } from "./playhead.svelte";
  import Standings from "./Standings.svelte";

  const { replay }: { replay: Replay } = $props();
  const { game, seats } = $derived(replay);
  const playhead = new Playhead(untrack(() => replay.steps.length));
  const { at, last } = $derived(playhead);
  const { view, events } = $derived(replay.steps[at] ?? { view: replay.view, events: [] });
  const Table = $derived(tables[game]);

  const players = $derived(
    seats.map((person, seat): Player => {
      const status = at === last ? person.status : "playing";
      return { seat, name: nameOf(person), status, connected: true };
    }),
  );
  const caption = $derived.by(() => {
    if (at === 0) return t("replay-start");
    const move = t("replay-move", { move: at, moves: last });
    return at === last ? `${move} · ${outcomeOf(replay)}` : move;
  });
  const lines = $derived(events.flatMap((event) => tell({ event, seats }) ?? []));

  onMount(() => fetchTable(game));
</script>

<svelte:head>
  <title>{t("past-replay")} · {t("web-title")}</title>
</svelte:head>

{#snippet heading()}
  <h1 class="clipped" tabindex="-1" {@attach announcePage}>{t(`${game}-name`)}</h1>
  <p class="muted clipped">{t("past-replay")} · {whenOf(replay)}</p>
{/snippet}

<TopBar caption={heading}>
  <a class="icon-button" href="history" aria-label={t("web-history")} title={t("web-history")}>
    <Icon name="history" />
  </a>
  <a class="icon-button" href="account" aria-label={t("web-account")} title={t("web-account")}>
    <Icon name="person" />
  </a>
</TopBar>

<main>
  <section class="table felt" aria-label={t("web-table")}>
    {#if Table}
      <Table
        {view}
        actions={[]}
        events={playhead.advanced ? events : []}
        {players}
        viewer={replay.seat}
        awaiting={null}
        deadline={null}
        act={() => undefined}
        {caption}
      />
    {:else if Table === null}
      <div class="failure stack">
        <p>{t("web-table-missing")}</p>
        <button class="button primary" onclick={() => location.reload()}>{t("web-retry")}</button>
      </div>
    {/if}
  </section>
  <div class="side">
    <div class="result panel stack">
      <h2>{outcomeOf(replay)}</h2>
      <Standings match={replay} />
      <p class="muted">{t("replay-keys")}</p>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls when a move has much to tell) -->
    <div class="told" role="status" aria-label={t("replay-told")} tabindex="0">
      {#each lines as line, index (index)}<p>{line}</p>{/each}
    </div>
    <Controls {playhead} {caption} />
  </div>
</main>

<style>
  h1 {
    font-size: 1.05rem;
  }

  h1 + p {
    font-size: 0.775rem;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px 14px;
    width: 100%;
    max-width: 1240px;
    height: calc(100dvh - var(--bar));
    min-height: 540px;
    max-height: 960px;
    margin: 0 auto;
    padding: 0 6px max(12px, env(safe-area-inset-bottom));
  }

  .table {
    position: relative;
    overflow: clip;
    border-radius: 22px;
    container: table / size;
    isolation: isolate;
    user-select: none;
  }

  .failure {
    max-width: 280px;
    margin: auto;
    padding-top: 30cqh;
    text-align: center;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    padding: 0 6px;
  }

  .result {
    display: none;
  }

  /* A fixed height, so that the buttons stay under the finger. */
  .told {
    height: 4.2em;
    overflow-y: auto;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }

  @media (min-width: 900px), (min-width: 600px) and (orientation: landscape) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(320px, 36%);
      min-height: 300px;
      padding-inline: var(--gutter);
    }

    .side {
      gap: 12px;
      padding: 0 0 4px;
    }

    .told {
      flex: 1;
      padding: 16px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--surface);
      font-size: 1rem;
    }

    .told p + p {
      margin-top: 8px;
    }
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .result {
      display: grid;
    }
  }
</style>
