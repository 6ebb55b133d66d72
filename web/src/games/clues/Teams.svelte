<!-- The two teams: who is in each, and the clues that it has had. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { CluesTeam, Seat } from "../../protocol";
  import { OWNERS } from "../../table/faces/owners";
  import { focusableIfOverflowing } from "../../ui/scrolling";
  import { say } from "../phrases";
  import type { Player } from "../types";
  import { TEAMS, those, type View } from "./facts";
  import Roster from "./Roster.svelte";

  interface Props {
    view: View;
    players: Player[];
    viewer: Seat | null;
    /** The ways to join a team. */
    joining?: Snippet<[CluesTeam]>;
  }

  const { view, players, viewer, joining }: Props = $props();

  /** The latest first. At the end the story has them. */
  function cluesOf(team: CluesTeam): string[] {
    const turns = view.turns.filter((turn) => turn.team === team && !view.outcome);
    return turns.toReversed().flatMap(({ clue }) => {
      if (!clue) return [];
      const args = { word: { written: clue.word }, number: clue.number };
      return say({ id: "clues-clue", args }, players);
    });
  }
</script>

<div class="teams">
  {#each TEAMS as team (team)}
    {const clues = $derived(cluesOf(team))}
    <div
      class="team"
      role="group"
      aria-label={t("web-clues-team", { team })}
      style:--fill={OWNERS[team].fill}
    >
      <h3>{t("web-clues-team", { team })}</h3>
      <div class="about" {@attach focusableIfOverflowing}>
        {#if clues.length > 0}<p class="display">{clues.join(" · ")}</p>{/if}
        <Roster seats={those(view, (it) => it.team === team)} {view} {players} {viewer} />
      </div>
      {@render joining?.(team)}
    </div>
  {/each}
</div>

<style>
  .teams {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 0.4em;
    height: 100%;
    min-height: 0;
  }

  .team {
    display: flex;
    flex-direction: column;
    border-radius: 12px;
    background: var(--felt-deep);
    box-shadow: inset 0 0 0 2px var(--fill);
  }

  h3 {
    padding: 0.2em 0.6em;
    border-radius: 12px 12px 0 0;
    background: var(--fill);
    font-size: 1em;
    font-variant-emoji: text;
  }

  .about {
    flex: 1;
    padding: 0.3em 0.5em;
    overflow-y: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  p {
    margin-bottom: 0.3em;
    color: #ffe9a8;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
</style>
