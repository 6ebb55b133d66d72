<!-- Some players by name, captains first. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Seat } from "../../protocol";
  import { absenceOf } from "../../table/players";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Player } from "../types";
  import type { View } from "./facts";

  interface Props {
    seats: Seat[];
    view: View;
    players: Player[];
    viewer: Seat | null;
  }

  const { seats, view, players, viewer }: Props = $props();
  const leads = (seat: Seat) => view.players[seat]?.captain ?? false;
  const sorted = $derived(
    seats.toSorted((one, other) => Number(leads(other)) - Number(leads(one))),
  );
</script>

<ul>
  {#each sorted as seat (seat)}
    {const player = $derived(players[seat])}
    {const absence = $derived(player && absenceOf(player))}
    <li class={{ display: leads(seat) }}>
      <Chip {seat} size="1em" />
      <bdi class="clipped" title={player?.name}>
        {seat === viewer ? t("web-you") : player?.name}
      </bdi>
      {#if leads(seat)}<span class="captain">{t("web-clues-captain")}</span>{/if}
      {#if absence}
        <span role="img" aria-label={absence.label}><Icon name={absence.icon} size={12} /></span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.7em;
    font-size: var(--names, 0.88em);
    line-height: 1.25;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: min(100%, var(--longest, 9.5em));
  }

  .display {
    max-width: 100%;
  }

  .captain {
    padding: 0 0.35em;
    border-radius: 0.6em;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.85em;
  }
</style>
