<!-- A die from above. One with no pips is hidden, and has the colour of a card's back. -->
<script lang="ts">
  import { pips } from "../../table/faces/pips";

  const { value }: { value: number | null } = $props();
</script>

<svg viewBox="-20 -20 40 40" aria-hidden="true">
  <rect x="-20" y="-20" width="40" height="40" rx="8" fill={value ? "#c9bd9d" : "#fbf6ea"} />
  {#if value}
    <rect x="-19" y="-19" width="38" height="36.5" rx="7" fill="#fffdf6" />
    <path
      d={pips(value)}
      stroke="#22201c"
      stroke-width="7.5"
      stroke-linecap="round"
      transform="translate(0 -.7)"
    />
  {:else}
    <rect x="-17.5" y="-17.5" width="35" height="35" rx="6" fill="#8c2b1c" />
    <path d="M0-9l7 9-7 9-7-9z" fill="#f2b705" />
  {/if}
</svg>
