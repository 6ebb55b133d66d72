<!-- One match of the history. All of the card leads to its replay. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import { lookOf } from "../games";
  import type { PastMatch } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import { outcomeOf, whenOf } from "./past";
  import Standings from "./Standings.svelte";

  const { match }: { match: PastMatch } = $props();
  const look = $derived(lookOf(match.game));
</script>

<li class="panel">
  <div class="position felt" role="img" aria-label={t("past-position")}>
    {#await look.loadPosition() then { default: Position }}
      <Position view={match.view} />
    {:catch}
      <look.Cover />
    {/await}
  </div>
  <div class="words">
    <a class={["display", { won: match.place === 1 }]} href="m/{match.id}">
      {#if match.place === 1}<Icon name="trophy" size={18} />{/if}
      {outcomeOf(match)}
      <span class="unseen">{t("past-replay")}</span>
    </a>
    <p class="muted">
      {t(`${match.game}-name`)} ·
      <time datetime={new Date(match.finished_at).toISOString()}>{whenOf(match)}</time>
    </p>
    <Standings {match} />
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
