<!-- One match of the history. All of the card leads to its replay. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import { rendererOf } from "../games";
  import Cover from "../games/Cover.svelte";
  import type { PastMatch } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import { outcomeOf, whenOf } from "./past";
  import Standings from "./Standings.svelte";

  const { match }: { match: PastMatch } = $props();
  const scene = $derived(match.described?.scene);
  const won = $derived(match.place === 1 && !match.draw);
</script>

<li class="panel">
  <div class="position felt" role="img" aria-label={t("past-position")}>
    {#await rendererOf(match.game).position() then { default: Position }}
      {#if scene}<Position view={match.view} {scene} />{/if}
    {:catch}
      <Cover game={match.game} />
    {/await}
  </div>
  <div class="words">
    <a class={["display", { won }]} href="m/{match.id}">
      {#if won}<Icon name="trophy" size={18} />{/if}
      {outcomeOf(match)}
      <span class="unseen">{t("past-replay")}</span>
    </a>
    <p class="muted">
      {t(`${match.game}-name`)} ·
      <time datetime={new Date(match.finished_at).toISOString()}>{whenOf(match)}</time>
    </p>
    <Standings {match} brief />
  </div>
  <Icon name="next" size={18} />
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding: 10px;
  }

  li:hover {
    border-color: var(--line-strong);
  }

  .position {
    width: 104px;
    height: 104px;
    padding: 5px;
    border-radius: 12px;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  a {
    display: flex;
    align-items: center;
    gap: 5px;
    border-radius: 6px;
    font-size: 1.1rem;
    text-decoration: none;
  }

  a::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: "";
  }

  .won {
    color: var(--good);
  }
</style>
