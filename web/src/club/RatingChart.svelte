<!-- A rating, match by match. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { OwnRating } from "../protocol";

  const [WIDTH, HEIGHT, LEFT, EDGE] = [400, 130, 42, 10];
  const DOTS_UP_TO = 40;
  const { rating }: { rating: OwnRating } = $props();

  const values = $derived([
    ...rating.history.slice(0, 1).map(({ before }) => before),
    ...rating.history.map(({ after }) => after),
  ]);
  const low = $derived(Math.floor((Math.min(...values) - 1) / 100) * 100);
  const high = $derived(Math.ceil((Math.max(...values) + 1) / 100) * 100);
  const y = (value: number) => EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  const x = (index: number) => LEFT + (index / (values.length - 1)) * (WIDTH - LEFT - EDGE);
  const line = $derived(values.map((value, index) => `${x(index)},${y(value)}`).join(" "));
  const label = $derived(t("club-chart", { from: String(values[0]), to: String(rating.rating) }));
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={label}>
  {#each [low, (low + high) / 2, high] as level (level)}
    <line x1={LEFT} x2={WIDTH} y1={y(level)} y2={y(level)} />
    <text x={LEFT - 8} y={y(level) + 4}>{level}</text>
  {/each}
  <polygon points="{LEFT},{y(low)} {line} {x(values.length - 1)},{y(low)}" />
  <polyline points={line} />
  {#each values as value, index (index)}
    {#if values.length <= DOTS_UP_TO}<circle cx={x(index)} cy={y(value)} r="3" />{/if}
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    fill: var(--accent);
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 12px;
    text-anchor: end;
  }

  polygon {
    opacity: 0.12;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
