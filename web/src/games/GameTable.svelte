<!-- The cloth with any game's table on it. It fills its parent, and without `act` is only watched. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Scene } from "../protocol";
  import { followMoves } from "../ui/focus";
  import { sayBriefly } from "./phrases";
  import { fetchTable, tables } from "./tables.svelte";
  import type { TableProps } from "./types";

  interface Props extends Partial<Omit<TableProps, "scene" | "prompt" | "replaying">> {
    view: TableProps["view"];
    scene: Scene | null | undefined;
    players: TableProps["players"];
    turn?: number;
    paused?: boolean;
    /** A replay's line in place of the prompt. */
    caption?: string;
  }

  const {
    view,
    scene,
    players,
    actions = [],
    inputs = [],
    events = [],
    told = [],
    viewer = null,
    awaiting = [],
    awaited = false,
    deadline = null,
    unattended = false,
    act = () => undefined,
    turn,
    paused,
    caption,
  }: Props = $props();
  const game = $derived(view.game);
  const Table = $derived(tables[game]);

  $effect(() => fetchTable(game));

  /** On the viewer's own turn, what to do matters more than a warning. */
  function promptOf({ prompt, warning, headline }: Scene): string {
    if (paused) return t("web-paused");
    const phrase = (awaited ? prompt : (warning ?? prompt)) ?? headline;
    return phrase ? sayBriefly(phrase, players) : t("web-match-over");
  }
</script>

<section
  class={["felt", { awaited }]}
  aria-label={t("web-table")}
  data-turn={turn}
  {@attach followMoves}
>
  {#if Table && scene}
    <Table
      {view}
      {scene}
      {actions}
      {inputs}
      {events}
      {told}
      {players}
      {viewer}
      {awaiting}
      {awaited}
      {deadline}
      {unattended}
      {act}
      prompt={caption ?? promptOf(scene)}
      replaying={caption !== undefined}
    />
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
