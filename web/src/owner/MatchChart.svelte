<!-- Finished matches, a bar to a day. -->
<script lang="ts">
  import Section from "../account/Section.svelte";
  import { t } from "../app/words.svelte";
  import { dayOf } from "./dates";

  const [WIDTH, HEIGHT, TOP, BOTTOM] = [360, 130, 16, 22];

  const { counts }: { counts: number[] } = $props();

  const most = $derived(Math.max(1, ...counts));
  const step = $derived(WIDTH / counts.length);
  const summary = $derived(
    t("owner-chart-summary", {
      today: counts.at(-1) ?? 0,
      total: counts.reduce((sum, count) => sum + count, 0),
      days: counts.length,
    }),
  );

  function day(index: number): string {
    const date = new Date();
    return dayOf(
      new Date(date.getFullYear(), date.getMonth(), date.getDate() + index + 1 - counts.length),
    );
  }
</script>

<Section title={t("owner-chart")}>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={summary}>
    <line x2={WIDTH} y1={TOP} y2={TOP} />
    <text y={TOP - 5}>{most}</text>
    {#each counts as count, index (index)}
      {const height = $derived(Math.max(1.5, (count / most) * (HEIGHT - TOP - BOTTOM)))}
      <rect
        class={{ none: count === 0 }}
        x={index * step + 1}
        y={HEIGHT - BOTTOM - height}
        width={step - 2}
        {height}
        rx="1.5"
      >
        <title>{day(index)}: {count}</title>
      </rect>
    {/each}
    <text y={HEIGHT - 4}>{day(0)}</text>
    <text x={WIDTH} y={HEIGHT - 4} text-anchor="end">{day(counts.length - 1)}</text>
  </svg>
  <p class="muted">{summary}</p>
</Section>

<style>
  svg {
    width: 100%;
    fill: var(--accent);
  }

  line {
    stroke: var(--line);
  }

  .none {
    fill: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 12px;
  }
</style>
