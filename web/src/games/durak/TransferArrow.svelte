<!-- The sign of a transfer. -->
<script lang="ts">
  const { width = "100%" }: { width?: string } = $props();
</script>

<svg style:width viewBox="0 0 24 24" aria-hidden="true">
  <path d="M4 18c0-6 4-9 15-9M14 4l5 5-5 5" />
</svg>

<style>
  svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
