<!-- A small page with one thing to say, and what to do about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Page from "../pages/Page.svelte";
  import { announcePage } from "../ui/focus";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<Page {title}>
  <div class="panel stack">
    <h1 tabindex="-1" {@attach announcePage}>{title}</h1>
    {@render children()}
  </div>
</Page>

<style>
  div {
    padding-bottom: 19px;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: 1.4rem;
  }
</style>
