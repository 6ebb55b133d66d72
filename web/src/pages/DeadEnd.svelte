<!-- Says why there is nothing here, and where to go instead. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Chip from "../ui/Chip.svelte";
  import { announcePage } from "../ui/focus";
  import Page from "./Page.svelte";

  interface Props {
    message: string;
    hint?: string;
    retry?: () => void;
    /** There is nowhere else to go. */
    final?: boolean;
  }

  const { message, hint, retry, final }: Props = $props();
</script>

<Page title={message}>
  <div class="panel stack">
    <div class="spilled">
      {#each [1, 0, 2] as seat (seat)}<span><Chip {seat} size={44} /></span>{/each}
    </div>
    <h1 tabindex="-1" {@attach announcePage}>{message}</h1>
    {#if hint}<p class="muted">{hint}</p>{/if}
    {#if retry}
      <button class="button primary" onclick={retry}>{t("web-retry")}</button>
    {:else if !final}
      <a class="button primary" href="join">{t("web-join-by-code")}</a>
    {/if}
    {#if !final}<a class="button" href=".">{t("web-home")}</a>{/if}
  </div>
</Page>

<style>
  h1 {
    margin-bottom: 8px;
    font-size: 1.25rem;
    line-height: 1.3;
    text-align: center;
  }

  p {
    margin: -10px 0 4px;
    text-align: center;
  }

  .spilled {
    display: flex;
    justify-content: center;
    gap: 10px;
    padding-top: 12px;
  }

  span:first-child {
    rotate: -18deg;
  }

  span:last-child {
    rotate: 32deg;
  }
</style>
