<!-- A finished match on its game's own table, step by step, as the viewer saw it then. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { nameOf, t } from "../app/words.svelte";
  import GameTable from "../games/GameTable.svelte";
  import type { Player } from "../games/types";
  import type { Replay } from "../protocol";
  import { tell } from "../room/log";
  import { announcePage } from "../ui/focus";
  import IconLink from "../ui/IconLink.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import Controls from "./Controls.svelte";
  import { outcomeOf, whenOf } from "./past";
  import { Playhead } from "./playhead.svelte";
  import Standings from "./Standings.svelte";

  const { replay }: { replay: Replay } = $props();
  const { game, seats } = $derived(replay);
  const playhead = new Playhead(untrack(() => replay.steps.length));
  const { at, last } = $derived(playhead);
  const { view, events, described } = $derived(replay.steps[at] ?? { ...replay, events: [] });
  const told = $derived(described?.told ?? []);

  const players = $derived(
    seats.map((person, seat): Player => {
      const status = at === last ? person.status : "playing";
      return { seat, name: nameOf(person), status, connected: true };
    }),
  );
  const outcome = $derived(outcomeOf({ ...replay, described: replay.steps.at(-1)?.described }));
  const caption = $derived.by(() => {
    if (at === 0) return t("replay-start");
    const move = t("replay-move", { move: at, moves: last });
    return at === last ? `${move} · ${outcome}` : move;
  });
  const lines = $derived(
    events.flatMap((event, index) => tell({ event, told: told[index], seats }) ?? []),
  );
</script>

<svelte:head>
  <title>{t("past-replay")} · {t("web-title")}</title>
</svelte:head>

{#snippet heading()}
  <h1 class="clipped" tabindex="-1" {@attach announcePage}>{t(`${game}-name`)}</h1>
  <p class="muted clipped">{t("past-replay")} · {whenOf(replay)}</p>
{/snippet}

<TopBar caption={heading}>
  <IconLink href="history" icon="history" label={t("web-history")} />
  <IconLink href="account" icon="person" label={t("web-account")} />
</TopBar>

<main class="table-page">
  <GameTable
    {view}
    scene={described?.scene}
    events={playhead.advanced ? events : []}
    told={playhead.advanced ? told.filter((it) => it !== null) : []}
    {players}
    viewer={replay.seat}
    {caption}
  />
  <div class="side">
    <div class="result panel stack">
      <h2>{outcome}</h2>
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
    min-height: 540px;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    padding: 2px 6px 8px;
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
      padding: 0 var(--gutter) 12px;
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
