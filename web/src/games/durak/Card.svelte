<!-- A card's face, by its name in the protocol. -->
<script lang="ts">
  import type { DurakCard } from "../../protocol";
  import PlayingCard from "../../table/faces/PlayingCard.svelte";
  import { faceOf } from "./cards";

  const { card }: { card: DurakCard } = $props();
</script>

<PlayingCard {...faceOf(card)} />
