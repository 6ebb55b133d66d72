<!-- The game and its settings: the host's to change, and everyone's to see. -->
<script lang="ts">
  import { range } from "../../app/range";
  import { t } from "../../app/words.svelte";
  import { CATALOG } from "../../catalog";
  import { GAMES } from "../../games";
  import Cover from "../../games/Cover.svelte";
  import type { CatalogGame, Settings } from "../../protocol";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import RulesDialog from "../RulesDialog.svelte";

  const ENTRANT_LIMITS = [4, 8, 16, 32, 64];
  const {
    live,
    now,
    game: chosen,
  }: { live: LiveRoom; now: Snapshot; game?: CatalogGame } = $props();
  const room = $derived(now.room);
  const options = $derived(chosen?.options ?? []);
  const capacities = $derived(chosen ? range(chosen.min_players, chosen.max_players) : []);
  const games = $derived(GAMES.filter((game) => !room.tournament || CATALOG[game].tournaments));
  let showsRules = $state(false);

  const configure = (settings: Settings) => live.send({ type: "configure", ...settings });
  const optionName = (key: string) => t(`${room.game}-option-${key}`);
  const choiceName = (key: string, choice = "") => t(`${room.game}-option-${key}-${choice}`);
</script>

<section class="stack">
  <div class="head">
    <h2>{t("web-game")}</h2>
    <button class="button small" onclick={() => (showsRules = true)}>
      <Icon name="rules" size={18} />{t("web-how-to-play")}
    </button>
  </div>

  <div class="boxes" role="group" aria-label={t("web-games")}>
    {#each games as game (game)}
      <button
        class="box felt display"
        aria-pressed={game === room.game}
        disabled={!now.hosting}
        onclick={() => game !== room.game && live.send({ type: "choose_game", game })}
      >
        <Cover {game} />
        {t(`${game}-name`)}
        {#if game === room.game}<span class="tick"><Icon name="check" size={14} /></span>{/if}
      </button>
    {/each}
  </div>
  <p class="muted summary">{t(`${room.game}-summary`)}</p>

  {#if now.hosting}
    {#each options as { key, choices } (key)}
      <Choice
        label={optionName(key)}
        {choices}
        value={room.options[key]}
        name={(choice) => choiceName(key, choice)}
        onpick={(choice) => configure({ options: { [key]: choice } })}
      />
    {/each}
    <Choice
      label={t("web-clock")}
      choices={room.tournament
        ? (["relaxed", "strict"] as const)
        : (["relaxed", "strict", "off"] as const)}
      value={room.clock}
      name={(clock) => t(`clock-${clock}`)}
      hint={t(`clock-about-${room.clock}`)}
      onpick={(clock) => configure({ clock })}
    />
    <details>
      <summary class="display">{t("web-more-settings")}</summary>
      <div class="stack">
        <Choice
          label={t("web-capacity")}
          choices={room.tournament ? ENTRANT_LIMITS : capacities}
          value={room.capacity}
          name={String}
          onpick={(capacity) => configure({ capacity })}
        />
        {#if !room.tournament}
          <Choice
            label={t("web-after-match")}
            choices={["stay", "close"] as const}
            value={room.after_match}
            name={(after) => t(`after_match-${after}`)}
            onpick={(after_match) => configure({ after_match })}
          />
        {/if}
      </div>
    </details>
  {:else}
    <dl>
      {#each options as { key } (key)}
        <dt>{optionName(key)}</dt>
        <dd>{choiceName(key, room.options[key])}</dd>
      {/each}
      <dt>{t("web-clock")}</dt>
      <dd>{t(`clock-about-${room.clock}`)}</dd>
      {#if !room.tournament}
        <dt>{t("web-after-match")}</dt>
        <dd>{t(`after_match-${room.after_match}`)}</dd>
      {/if}
    </dl>
  {/if}
</section>

{#if showsRules}
  <RulesDialog game={room.game} options={room.options} onclose={() => (showsRules = false)} />
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px;
  }

  .box {
    position: relative;
    display: grid;
    align-content: start;
    padding: 2px 2px 9px;
    border-radius: 14px;
    outline-color: var(--gold-edge);
    font-size: 0.85rem;
  }

  .box[aria-pressed="true"] {
    box-shadow: 0 0 0 3px var(--gold);
  }

  .box[aria-pressed="false"]:disabled {
    opacity: 0.45;
  }

  .tick {
    position: absolute;
    top: -8px;
    right: -8px;
    padding: 4px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  .summary {
    min-height: 2lh;
  }

  summary {
    padding: 8px 0;
    color: var(--muted);
    cursor: pointer;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    margin: 0;
    font-size: 0.9rem;
  }

  dt,
  dd {
    margin: 0;
    padding: 9px 0;
    border-top: 1px solid var(--line);
  }

  dt {
    padding-right: 16px;
    color: var(--muted);
  }

  dd {
    text-align: end;
  }
</style>
