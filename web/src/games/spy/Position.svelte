<!-- Whether the spy or the place's people won, and who the spy was. -->
<script lang="ts">
  import Miniature from "../../table/party/Miniature.svelte";
  import type { ViewOf } from "../types";
  import { artOf } from "./facts";

  const { view }: { view: ViewOf<"spy"> } = $props();
</script>

<Miniature art={artOf(view)} seats={view.spy === null ? [] : [view.spy]} />
