<!-- The words that each team has yet to find, and the guesses left in this turn. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import { OWNERS } from "../../table/faces/owners";
  import { guessesLeft, TEAMS, type View, wordsLeft } from "./facts";

  const { view }: { view: View } = $props();
  const left = $derived({ red: wordsLeft(view, "red"), blue: wordsLeft(view, "blue") });
</script>

<p>
  <span class="left" role="img" aria-label={t("clues-left", left)}>
    {t("web-clues-left")}
    {#each TEAMS as team (team)}
      <b class="display" style:background={OWNERS[team].fill}>{OWNERS[team].sign} {left[team]}</b>
    {/each}
  </span>
  {#if view.phase === "guess"}
    <span class="display">{t("web-clues-guesses", { count: guessesLeft(view) })}</span>
  {/if}
</p>

<style>
  p,
  .left {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
  }

  p {
    padding: 0 0.3em;
  }

  b {
    padding: 0.2em 0.55em;
    border-radius: 1em;
    font-size: 1.1em;
    font-variant-emoji: text;
  }
</style>
