<!-- A ranked table: places, names, and columns of figures. -->
<script lang="ts">
  import { t } from "../app/words.svelte";

  interface Row {
    place: number | string;
    name: string;
    note?: string;
    own: boolean;
    figures: (string | number)[];
  }

  const { label, columns, rows }: { label: string; columns: string[]; rows: Row[] } = $props();
</script>

<table aria-label={label}>
  <thead class={{ unseen: columns.length === 0 }}>
    <tr class="muted">
      <th scope="col">#</th>
      <th scope="col" class="name">{t("club-player")}</th>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { place, name, note, own, figures }, order (order)}
      <tr class={{ own }} aria-current={own || undefined}>
        <td class="place display">{place}</td>
        <th scope="row" class="name clipped">
          <bdi class="display">{name}</bdi>
          {#if note}<span class="muted">{note}</span>{/if}
        </th>
        {#each figures as figure, index (index)}
          <td class={index === 0 ? "display" : "muted"}>{figure}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.35em 0.45em;
    font-weight: 400;
    text-align: end;
  }

  td.display {
    font-weight: 800;
  }

  .name {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  .place {
    color: var(--muted);
  }

  .own > * {
    background: var(--sunken);
  }

  .own > :first-child {
    border-radius: 10px 0 0 10px;
  }

  .own > :last-child {
    border-radius: 0 10px 10px 0;
  }
</style>
