<!-- Fills the moment before a room answers. A quick answer is not preceded by a flash of it. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Chip from "../ui/Chip.svelte";
  import Page from "./Page.svelte";

  const { message }: { message?: string } = $props();
</script>

<Page>
  <div class="waiting stack" role="status">
    <div class="chips">
      {#each { length: 3 }, seat (seat)}
        <span style:--order={seat}><Chip {seat} size={34} /></span>
      {/each}
    </div>
    <p>{message ?? t("web-connecting")}</p>
  </div>
</Page>

<style>
  .waiting {
    padding-top: 20vh;
    text-align: center;
    animation: appear 200ms 400ms backwards;
  }

  .chips {
    display: flex;
    justify-content: center;
    gap: 8px;
  }

  span {
    animation: hop 450ms calc(var(--order) * 130ms) infinite alternate ease-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes hop {
    to {
      translate: 0 -12px;
    }
  }
</style>
