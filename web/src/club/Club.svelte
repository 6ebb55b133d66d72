<!-- Fetches this folder's components and their words, and hands them to its content. -->
<script lang="ts" module>
  import type { Snippet } from "svelte";

  import { t, words } from "../app/words.svelte";
  import { deferred } from "../room/deferred.svelte";

  let loading: Promise<[typeof import("."), ...unknown[]]> | undefined;

  function load() {
    return (loading ??= Promise.all([
      import("."),
      words.extend({ en: () => import("words:en/club"), ru: () => import("words:ru/club") }),
      deferred.load(),
    ]));
  }
</script>

<script lang="ts">
  const { children }: { children: Snippet<[typeof import(".")]> } = $props();
</script>

{#await load() then [club]}
  {@render children(club)}
{:catch}
  <button class="button" onclick={() => location.reload()}>{t("web-retry")}</button>
{/await}
