<!-- The way back for someone who came here from a room. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { t } from "../app/words.svelte";

  const [code] = $derived(session.rooms);
</script>

{#if code}<a class="button" href="r/{code}">{t("web-back-to-room", { code })}</a>{/if}
