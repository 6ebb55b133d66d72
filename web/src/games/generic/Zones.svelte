<!-- The middle of the table: a scene's zones from the top down, with any that go aside beside them. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Phrase, Zone } from "../../protocol";
  import Story from "../../table/scene/Story.svelte";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { say, sayBriefly } from "../phrases";
  import { getTable } from "./context";
  import Grid from "./Grid.svelte";
  import Pieces from "./Pieces.svelte";
  import Spread from "./Spread.svelte";

  const { zones, title, story }: { zones: Zone[]; title?: Phrase; story?: Phrase[] } = $props();
  const table = getTable();
  const players = $derived(table.players);
  const aside = $derived(zones.filter((zone) => zone.type === "row" && zone.aside));
  const central = $derived(zones.filter((zone) => !aside.includes(zone)));
  let room = $state(0);
  let needed = $state(0);
</script>

{#snippet drawn(zone: Zone, above?: Zone)}
  {#if zone.type === "grid"}
    <Grid {zone} />
  {:else if zone.type === "row"}
    <div class="row">
      {#if zone.title}<p class="title display clipped">{sayBriefly(zone.title, players)}</p>{/if}
      <Pieces pieces={zone.pieces} label={say(zone.label, players)} />
    </div>
  {:else if zone.type === "spread"}
    <Spread hands={zone.hands} label={say(zone.label, players)} />
  {:else if zone.type === "order"}
    {const seats = $derived(zone.clockwise ? zone.seats : zone.seats.toReversed())}
    {const names = $derived(seats.map((seat) => players[seat]?.name).join(", "))}
    <div class="order" role="img" aria-label="{t('web-generic-order')}: {names}">
      {#each seats as seat (seat)}<Chip {seat} size={16} /><Icon name="next" size={12} />{/each}
    </div>
  {:else if zone.type === "text"}
    <p class={["text", { verdict: above?.type === "spread" }]}>{say(zone.text, players)}</p>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
<div
  class="middle"
  role="group"
  aria-label={t("web-generic-middle")}
  tabindex={needed > room ? 0 : undefined}
  bind:clientHeight={room}
>
  <div class="columns" bind:clientHeight={needed}>
    {#if aside.length > 0}
      <div class="aside">
        {#each aside as zone, index (index)}{@render drawn(zone)}{/each}
      </div>
    {/if}
    <div class="central">
      {#if title}<h2>{say(title, players)}</h2>{/if}
      {#each central as zone, index (index)}{@render drawn(zone, central[index - 1])}{/each}
      {#if story}<Story {story} {players} />{/if}
    </div>
  </div>
</div>

<style>
  .middle {
    overflow: hidden auto;
    outline-offset: -3px;
    container-type: size;
    scrollbar-width: thin;
  }

  .columns {
    --unit: clamp(30px, min(17cqw, 26cqh), 84px);
    --tile-font: clamp(0.95rem, 6cqmin, 1.4rem);

    display: flex;
    gap: 8px;
    min-height: 100%;
    padding: 2px 6px;
  }

  .aside,
  .central {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: clamp(4px, 4cqh - 3px, 14px);
  }

  .central {
    flex: 1;
    min-width: 0;
  }

  .aside {
    --unit: clamp(30px, min(11cqw, 24cqh), 72px);

    width: calc(var(--unit) * 1.5);
  }

  .row {
    max-width: 100%;
  }

  .title {
    margin-bottom: 6px;
    color: var(--muted);
    font-size: clamp(0.8rem, 5cqmin, 1.15rem);
    text-align: center;
  }

  .order {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    color: var(--muted);
  }

  .text {
    color: var(--muted);
    font-size: clamp(0.75rem, 5cqmin, 1.05rem);
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  /* The words under shown hands say what those came to. */
  .verdict {
    color: #ffd54d;
    font: 800 clamp(0.85rem, 6.5cqmin, 1.4rem) / 1.15 var(--display);
  }
</style>
