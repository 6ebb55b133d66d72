<!-- Fetches one of the pages of `entrances.ts`, and shows it. -->
<script lang="ts" module>
  import { type Sources, t, words } from "../app/words.svelte";
  import DeadEnd from "./DeadEnd.svelte";

  const WORDS: Sources = {
    en: () => import("words:en/web_entry"),
    ru: () => import("words:ru/web_entry"),
  };
</script>

<script lang="ts">
  const { page }: { page: "join" | "login" } = $props();
</script>

{#await Promise.all([import("./entrances"), words.extend(WORDS)]) then [pages]}
  {#if page === "join"}<pages.JoinPage />{:else}<pages.LoginPage />{/if}
{:catch}
  <DeadEnd message={t("web-unreachable")} retry={() => location.reload()} />
{/await}
