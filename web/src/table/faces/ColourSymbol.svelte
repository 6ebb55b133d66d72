<!-- A colour's symbol, in the colour of the text around it. -->
<script lang="ts">
  import type { CardColour } from "../../protocol";
  import { COLOURS } from "./colours";

  const { colour, size }: { colour: CardColour; size: number } = $props();
</script>

<svg viewBox="-23 -23 46 46" width={size} height={size} aria-hidden="true">
  <path d={COLOURS[colour].symbol} fill="currentColor" />
</svg>
