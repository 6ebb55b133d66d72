<!-- Which side won, and who the mafia were. -->
<script lang="ts">
  import Miniature from "../../table/party/Miniature.svelte";
  import type { ViewOf } from "../types";
  import { artOf, seatsOf } from "./town";

  const { view }: { view: ViewOf<"mafia"> } = $props();
</script>

<Miniature art={artOf(view)} seats={seatsOf(view, "mafia")} />
