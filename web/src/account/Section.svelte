<!-- One titled card of the account page. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="panel stack" aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    padding-bottom: 19px;
    overflow-wrap: anywhere;
  }
</style>
