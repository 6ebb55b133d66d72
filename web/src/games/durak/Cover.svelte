<!-- Three cards in a fan. -->
<script lang="ts">
  import { SUITS } from "./suits";

  const FAN = [SUITS.c, SUITS.h, SUITS.s];
</script>

<svg viewBox="0 0 120 90" aria-hidden="true">
  {#each FAN as { colour, path }, index (index)}
    <g transform="translate({33 + index * 27} {index === 1 ? 42 : 48}) rotate({index * 18 - 18})">
      <rect x="-20" y="-28" width="40" height="56" rx="5" fill="#fbf6ea" stroke="#c9bd9d" />
      <path d={path} fill={colour} transform="translate({index < 2 ? -4 : 0}) scale(.58)" />
    </g>
  {/each}
</svg>
