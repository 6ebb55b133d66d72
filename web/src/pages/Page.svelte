<!-- The frame of every page outside a room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { session } from "../app/session.svelte";
  import { toast } from "../app/toast.svelte";
  import { LANGUAGES, t, words } from "../app/words.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconLink from "../ui/IconLink.svelte";
  import TopBar from "../ui/TopBar.svelte";

  const { title, wide, children }: { title?: string; wide?: boolean; children: Snippet } = $props();
  const other = $derived(words.lang === "en" ? "ru" : "en");

  function switchLang() {
    session.chooseLang(other).catch(() => toast.show(t("web-unreachable")));
  }
</script>

<svelte:head>
  <title>{title ? `${title} · ` : ""}{t("web-title")}</title>
</svelte:head>

<TopBar>
  <button class="display" lang={other} onclick={switchLang}>
    <Icon name="web" size={18} />
    {LANGUAGES[other]}
  </button>
  <IconLink href="account" icon="person" label={t("web-account")} />
</TopBar>
<main class={["stack", { wide }]}>{@render children()}</main>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 42px;
    padding: 0 8px;
    border-radius: 12px;
    color: var(--muted);
  }

  main {
    width: 100%;
    max-width: 460px;
    margin: 0 auto;
    padding: clamp(4px, 10vh - 60px, 80px) var(--gutter) 32px;
  }

  .wide {
    max-width: 1080px;
    gap: 28px;
  }
</style>
