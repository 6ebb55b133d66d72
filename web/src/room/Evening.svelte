<!-- The evening's table: everyone's wins over all games, and how often they were the fool. -->
<script lang="ts">
  import "../styles/ladder.css";

  import { nameOf, t } from "../app/words.svelte";
  import type { MemberId, Tally } from "../protocol";

  interface Props {
    rows: Tally[];
    own?: MemberId;
    /** Leaves out the others who have nothing to count, so that in a crowd the fools are in sight. */
    brief?: boolean;
  }

  const FEW = 6;
  const { rows, own, brief }: Props = $props();
  const shown = $derived.by(() => {
    const counted = rows.filter(({ id, wins, fools }) => wins + fools > 0 || id === own);
    return brief && rows.length > FEW && counted.length > 0 ? counted : rows;
  });
  const hasFools = $derived(rows.some(({ fools }) => fools > 0));

  /** Equals share a place. */
  const placeOf = ({ wins, fools }: Tally) =>
    rows.findIndex((row) => row.wins === wins && row.fools === fools) + 1;
</script>

<table class="ladder" aria-label={t("evening-title")}>
  <thead>
    <tr>
      <th scope="col">#</th>
      <th scope="col" class="name">{t("web-evening-player")}</th>
      <th scope="col">{t("web-evening-wins")}</th>
      {#if hasFools}<th scope="col">{t("web-evening-fools")}</th>{/if}
    </tr>
  </thead>
  <tbody class="display">
    {#each shown as row (row.id)}
      <tr aria-current={row.id === own || undefined}>
        <td class="faint">{placeOf(row)}</td>
        <th scope="row" class="name clipped"><bdi>{nameOf(row)}</bdi></th>
        <td class={{ faint: !row.wins }}>{row.wins}</td>
        {#if hasFools}<td class={row.fools ? "fool" : "faint"}>{row.fools}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.925em;
  }

  th,
  td {
    padding: 0.3em 0.4em;
    font-weight: inherit;
    white-space: nowrap;
  }

  thead {
    font-size: 0.8em;
  }

  thead,
  .faint {
    color: var(--muted);
  }

  .fool {
    color: var(--danger);
  }
</style>
