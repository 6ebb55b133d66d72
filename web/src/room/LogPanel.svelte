<!-- The log as a card of its own, as tall as its page allows. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { LiveRoom } from "./live.svelte";
  import Log from "./Log.svelte";

  const { live, covered }: { live: LiveRoom; covered?: number } = $props();
</script>

<div class="panel">
  <h2>{t("web-log")}</h2>
  <Log {live} {covered} />
</div>

<style>
  div {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 10px;
    height: 100%;
  }
</style>
