<!-- One card of each colour, in a fan. -->
<script lang="ts">
  import { COLOURS } from "./cards";
</script>

<svg viewBox="0 0 120 90" aria-hidden="true">
  {#each Object.values(COLOURS) as { fill, symbol }, index (index)}
    <g transform="translate(60 122) rotate({index * 15 - 22.5}) translate(0 -80) scale(.95)">
      <rect
        x="-17"
        y="-25"
        width="34"
        height="50"
        rx="5"
        {fill}
        stroke="#fbf6ea"
        stroke-width="2.5"
      />
      <path d={symbol} fill="#fbf6ea" transform="translate({index < 3 ? -5 : 0} -6) scale(.42)" />
    </g>
  {/each}
</svg>
