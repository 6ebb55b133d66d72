<!-- The strip on top of every page: the way home, a caption, and the page's own controls. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import logo from "./logo.svg";

  const { caption, children }: { caption?: Snippet; children: Snippet } = $props();
</script>

<header>
  <a href="." class="display" aria-label={caption && t("web-home")}>
    <img src={logo} alt="" width="32" height="32" />
    {#if !caption}{t("web-title")}{/if}
  </a>
  <div class="caption">{@render caption?.()}</div>
  {@render children()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    width: 100%;
    max-width: var(--widest);
    height: var(--bar);
    margin: 0 auto;
    padding: 0 calc(var(--gutter) - 6px) 0 var(--gutter);
  }

  a {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 42px;
    border-radius: 10px;
    font-size: 1.3rem;
    text-decoration: none;
  }

  .caption {
    flex: 1;
    min-width: 0;
    padding-left: 10px;
  }

  /* Leaves the caption some room beside five buttons. */
  @media (max-width: 380px) {
    header :global(.icon-button) {
      width: 37px;
    }
  }
</style>
