<!-- The end of a match in miniature: the last card played, and what was left in each hand. -->
<script lang="ts">
  import Leftovers from "../../table/cards/Leftovers.svelte";
  import type { ViewOf } from "../types";
  import Card from "./Card.svelte";

  const { view }: { view: ViewOf<"uno"> } = $props();
</script>

<Leftovers players={view.players}><Card card={view.top} /></Leftovers>
