<!-- A card's face, by its name in the protocol. -->
<script lang="ts">
  import type { UnoCard } from "../../protocol";
  import ColourCard from "../../table/faces/ColourCard.svelte";
  import { faceOf } from "./cards";

  const { card }: { card: UnoCard } = $props();
</script>

<ColourCard {...faceOf(card)} />
