<!-- Who has just died or been voted out, and how far the present phase has got. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import Emblem from "../../table/faces/Emblem.svelte";
  import Voters from "../../table/party/Voters.svelte";
  import { type Names, say } from "../phrases";
  import type { ViewOf } from "../types";
  import { newsOf, progressOf, votersFor } from "./town";

  const { view, players }: { view: ViewOf<"mafia">; players: Names } = $props();
  const { phrase, role } = $derived(newsOf(view));
  const text = $derived(say(phrase, players));
  const abstainers = $derived(votersFor(view, null));
</script>

{#if view.phase !== "vote"}
  {#key text}
    <p class="latest display">
      {#if role}<Emblem name="mafia/{role}" size="2.2em" />{/if}
      {text}
    </p>
  {/key}
{/if}
<p class="progress">
  {say(progressOf(view), players)}
  {#if abstainers.length > 0}
    {t("web-mafia-abstained", { count: abstainers.length })}
    <Voters voters={abstainers} {players} />
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
  }

  .latest {
    min-height: 2.6em;
    padding: 0.15em 0.6em;
    border-radius: 0.8em;
    background: var(--paper);
    color: var(--ink);
    text-wrap: balance;
    animation: unfold 600ms ease-out;
  }

  .progress {
    flex-wrap: wrap;
    padding-top: 0.2em;
    font-size: 0.92em;
  }

  @keyframes unfold {
    from {
      scale: 0.8;
      opacity: 0;
    }
  }
</style>
