<!-- The cloth with any game's table on it. It fills its parent, and without `act` is only watched. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { GameAction, GameId } from "../protocol";
  import { followMoves } from "../ui/focus";
  import type { TableProps } from "./look";
  import { fetchTable, tables } from "./tables.svelte";

  type All = TableProps<GameId, GameAction>;
  type Props = Pick<All, "view" | "events" | "players"> & Partial<All> & { turn?: number };

  const {
    view,
    actions = [],
    viewer = null,
    awaiting = null,
    deadline = null,
    act = () => undefined,
    turn,
    ...rest
  }: Props = $props();
  const game = $derived(view.game);
  const Table = $derived(tables[game]);

  $effect(() => fetchTable(game));
</script>

<section
  class={["felt", { awaited: viewer !== null && awaiting === viewer }]}
  aria-label={t("web-table")}
  data-turn={turn}
  {@attach followMoves}
>
  {#if Table}
    <Table {view} {actions} {viewer} {awaiting} {deadline} {act} {...rest} />
  {:else if Table === null}
    <div class="stack">
      <p>{t("web-table-missing")}</p>
      <button class="button primary" onclick={() => location.reload()}>{t("web-retry")}</button>
    </div>
  {/if}
</section>

<style>
  section {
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

  div {
    max-width: 280px;
    margin: auto;
    padding-top: 30cqh;
    text-align: center;
  }
</style>
