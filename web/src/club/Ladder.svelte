<!-- A ranked table: places, names, and columns of figures. -->
<script lang="ts">
  import "../styles/ladder.css";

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

<table class="ladder" aria-label={label}>
  <thead class={{ unseen: columns.length === 0 }}>
    <tr class="muted">
      <th scope="col">#</th>
      <th scope="col" class="name">{t("club-player")}</th>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { place, name, note, own, figures }, order (order)}
      <tr aria-current={own || undefined}>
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
  th,
  td {
    padding: 0.35em 0.45em;
    font-weight: 400;
  }

  td.display {
    font-weight: 800;
  }

  .place {
    color: var(--muted);
  }
</style>
