<!-- The matches of one game or of all, a page at a time. -->
<script lang="ts">
  import { onMount, tick } from "svelte";

  import { api } from "../account/api";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import type { GameId, PastMatch } from "../protocol";
  import Form from "../ui/Form.svelte";
  import MatchCard from "./MatchCard.svelte";

  const { game }: { game: GameId | undefined } = $props();
  const task = new Task();
  let matches = $state.raw<PastMatch[]>([]);
  /** Undefined before the first page, and null after the last. */
  let next = $state<number | null>();
  let list = $state<HTMLElement>();

  async function more() {
    const shown = matches.length;
    const page = await api.matches(game, next ?? undefined);
    matches = [...matches, ...page.matches];
    next = page.next;
    await tick();
    if (shown > 0) list?.children[shown]?.querySelector("a")?.focus();
  }

  onMount(() => void task.run(more));
</script>

{#if matches.length > 0}
  <ul aria-label={t("past-matches")} bind:this={list}>
    {#each matches as match (match.id)}<MatchCard {match} />{/each}
  </ul>
{/if}
<div>
  {#if next === null && matches.length === 0}
    <div class="stack">
      <p>{t("history-empty")}</p>
      <a class="button primary" href=".">{t("past-play")}</a>
    </div>
  {:else if next || task.error}
    <Form {task} work={more}>
      <button class="button">{t(next ? "past-older" : "web-retry")}</button>
    </Form>
  {/if}
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr));
    gap: 10px;
  }

  div {
    width: 100%;
    max-width: 340px;
    margin: 0 auto;
    text-align: center;
  }

  p {
    padding-top: 24px;
  }
</style>
