<!-- A tournament on a big screen: one table after another, and the bracket in between. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { TournamentInfo } from "../protocol";
  import Bracket from "./Bracket.svelte";
  import { Feed } from "./feed.svelte";
  import { pageThrough } from "../ui/pageThrough";
  import { stageOf } from "./tournament";
  import TvTable from "./TvTable.svelte";

  const RESULT_MS = 5000;
  const { tournament }: { tournament: TournamentInfo } = $props();
  const running = $derived(tournament.rounds.at(-1)?.tables.find((it) => !it.finished)?.code);
  let featured = $state<string>();
  let feed = $state.raw<Feed>();

  // A table that has finished stays for a moment, so that its result is seen.
  $effect(() => {
    const next = running;
    const timer = setTimeout(() => (featured = next), featured ? RESULT_MS : 0);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const opened = featured ? new Feed(featured) : undefined;
    feed = opened;
    return () => opened?.close();
  });
</script>

{#if feed?.now?.view}
  <TvTable now={feed.now} view={feed.now.view} />
{:else}
  <section class="felt stack" aria-label={t("club-rounds")} {@attach pageThrough}>
    <h2>{stageOf(tournament)}</h2>
    <Bracket {tournament} />
  </section>
{/if}

<style>
  section {
    height: 100%;
    padding: 3vh;
    overflow: auto;
  }

  h2 {
    color: var(--gold);
    font-size: 5vh;
  }
</style>
