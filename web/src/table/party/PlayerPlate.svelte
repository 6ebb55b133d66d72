<!-- One player: their mark, name and note, and the votes against them. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Player } from "../../games/types";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Emblem from "../faces/Emblem.svelte";
  import { absenceOf } from "../players";
  import type { Plate } from "./plates";
  import Voters from "./Voters.svelte";

  const { plate, players, own }: { plate: Plate; players: Player[]; own: boolean } = $props();
  const { seat, tag, art, out, chosen = false, voters = [], press } = $derived(plate);
  const id = $props.id();
  const player = $derived(players[seat]);
  const absence = $derived(player && absenceOf(player));
  const note = $derived([own && t("web-member-you"), tag].filter(Boolean).join(" · "));
</script>

<li class={{ out, chosen, offered: press }}>
  <div {id}>
    <span class="mark">
      {#if art}<Emblem name={art} />{:else}<Chip {seat} />{/if}
      {#if absence}
        <span class="absence" role="img" aria-label={absence.label} title={absence.label}>
          <Icon name={absence.icon} size={10} />
        </span>
      {/if}
    </span>
    <span class="words">
      <bdi class="display" title={player?.name}>{player?.name}</bdi>
      {#if note}<span class="note clipped">{note}</span>{/if}
    </span>
    {#if voters.length > 0}
      {#key voters.length}<b class="count display" aria-hidden="true">{voters.length}</b>{/key}
    {:else if chosen}
      <Icon name="check" size={18} />
    {/if}
    <span class="voters"><Voters {voters} {players} /></span>
  </div>
  {#if press}
    <button aria-labelledby={id} aria-pressed={chosen} data-move onclick={press}></button>
  {/if}
</li>

<style>
  li {
    position: relative;
    border-radius: 0.7em;
    background: var(--felt-deep);
    container: plate / size;
  }

  div {
    display: flex;
    align-items: center;
    gap: 0.35em;
    height: 100%;
    padding: 0 0.35em;
  }

  .offered {
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1.5px var(--line),
      0 2px 0 var(--line);
  }

  .chosen {
    --muted: var(--ink);

    background: var(--gold);
    box-shadow: 0 2px 0 var(--gold-edge);
    color: var(--ink);
  }

  /* Or a yellow mark would vanish. */
  .chosen .mark {
    border-radius: 50%;
    background: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }

  .out {
    border: 1px dashed var(--line);
    background: none;
    color: var(--muted);
  }

  .out bdi {
    font-weight: 400;
    font-family: var(--body);
    text-decoration: line-through;
  }

  .out .mark {
    opacity: 0.7;
  }

  .mark {
    position: relative;
    flex: none;
    width: min(2em, 62cqh, 15cqw);
  }

  .absence {
    position: absolute;
    right: -4px;
    bottom: -4px;
    padding: 1px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    font-size: 0.92em;
    line-height: 1.1;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .note {
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.1;
  }

  .count {
    min-width: 1.45em;
    border-radius: 1em;
    background: var(--paper);
    color: #b3320f;
    line-height: 1.45;
    text-align: center;
    animation: bump 350ms ease-out;
  }

  .voters {
    position: absolute;
    top: -0.45em;
    right: 0.3em;
    max-width: 92%;
  }

  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline-offset: 0;
  }

  @container plate (min-height: 3.3em) {
    bdi {
      display: -webkit-box;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  @keyframes bump {
    from {
      scale: 1.7;
    }
  }
</style>
