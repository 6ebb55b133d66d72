<!-- Two dice in mid-roll. -->
<script lang="ts">
  import { pips } from "./pips";

  const DICE = [
    { value: 5, place: "translate(39 50) rotate(-14)", colour: "#22201c" },
    { value: 3, place: "translate(83 41) rotate(17)", colour: "#e4572e" },
  ];
</script>

<svg viewBox="0 0 120 90" aria-hidden="true">
  {#each DICE as { value, place, colour } (value)}
    <g transform={place}>
      <rect x="-20" y="-16" width="40" height="40" rx="9" fill="#c9bd9d" />
      <rect x="-20" y="-20" width="40" height="40" rx="9" fill="#fbf6ea" />
      <path d={pips(value)} stroke={colour} stroke-width="7.5" stroke-linecap="round" />
    </g>
  {/each}
</svg>
