<!-- Before the words: players join a team, or offer to lead it. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { CluesAction } from "../../protocol";
  import type { TableProps } from "../types";
  import { those } from "./facts";
  import Roster from "./Roster.svelte";
  import Teams from "./Teams.svelte";

  const { table }: { table: TableProps<"clues", CluesAction> } = $props();
  const { view, actions, players, viewer, act } = $derived(table);
  const own = $derived(viewer === null ? undefined : view.players[viewer]);
  const teamless = $derived(those(view, ({ team }) => !team));
</script>

<div class={["picking", { watched: viewer === null }]}>
  <Teams {view} {players} {viewer}>
    {#snippet joining(team)}
      {#each actions as action, index (index)}
        {#if action.type === "join" && action.team === team}
          <button
            class="button"
            aria-pressed={own?.team === team && own.captain === action.captain}
            data-move
            onclick={() => act(action)}
          >
            {t(action.captain ? "clues-lead" : "clues-join", { team })}
          </button>
        {/if}
      {/each}
    {/snippet}
  </Teams>
  <div class="teamless" role="group" aria-label={t("web-clues-teamless")}>
    <Roster seats={teamless} {view} {players} {viewer} />
  </div>
</div>

<style>
  .picking {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4em;
    height: 100%;
    padding-top: 0.3em;
  }

  @container table (min-width: 720px) {
    .watched :global(.team) {
      --names: 1.3em;
      --longest: 100%;
    }
  }

  button {
    min-height: 42px;
    margin: 0 6px 9px;
    padding: 2px 4px;
    font-size: 0.95em;
    font-variant-emoji: text;
  }

  /* A height of its own, so that the buttons stay put as people pick. */
  .teamless {
    --longest: max(22%, 5em);

    height: min(5.2em, 16cqh);
    padding: 0 0.3em;
    overflow: hidden;
    color: var(--muted);
  }
</style>
