<!-- The game and its settings: the host's to change, and everyone's to see. -->
<script lang="ts">
  import { t, words } from "../../app/words.svelte";
  import { CATALOG } from "../../catalog";
  import type { CatalogGame, Settings } from "../../protocol";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Deferred from "../Deferred.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import GameOptions from "./GameOptions.svelte";
  import GamePicker from "./GamePicker.svelte";

  const { live, now, game }: { live: LiveRoom; now: Snapshot; game?: CatalogGame } = $props();
  const room = $derived(now.room);
  /** The words for a game's options come with its rules, once it is chosen. */
  const worded = $derived(words.bundle?.hasMessage(`${room.game}-rules`) ? game : undefined);
  const preset = $derived(
    worded?.presets.find(({ options }) =>
      Object.entries(options).every(([key, choice]) => room.options[key] === choice),
    )?.id,
  );
  /** The game of test builds is not in the catalog. */
  const offersClock = $derived(!(room.game in CATALOG) || CATALOG[room.game].clock);
  const aboutClock = $derived(
    words.bundle?.hasMessage(`${room.game}-clock`)
      ? t(`${room.game}-clock`)
      : t(`clock-about-${room.clock}`, { seconds: room.seconds }),
  );
  let showsRules = $state(false);
  let showsMore = $state(false);

  const configure = (settings: Settings) => live.send({ type: "configure", ...settings });
</script>

<section class="stack">
  <div class="head">
    <h2>{t("web-game")}</h2>
    <button class="button small" onclick={() => (showsRules = true)}>
      <Icon name="rules" size={18} />{t("web-how-to-play")}
    </button>
  </div>

  <GamePicker {live} {now} />
  <p class="muted summary">{t(`${room.game}-summary`)}</p>

  {#if now.hosting}
    {#if worded}
      {#key worded}
        <GameOptions
          game={worded}
          options={room.options}
          {preset}
          onpick={(options) => configure({ options })}
        />
      {/key}
    {/if}
    {#if offersClock}
      <Choice
        label={t("web-clock")}
        choices={room.tournament
          ? (["relaxed", "strict"] as const)
          : (["relaxed", "strict", "off"] as const)}
        value={room.clock}
        name={(clock) => t(`clock-${clock}`)}
        hint={aboutClock}
        onpick={(clock) => configure({ clock })}
      />
    {:else if worded}
      <p class="muted">{aboutClock}</p>
    {/if}
    <details bind:open={showsMore}>
      <summary class="display">{t("web-more-settings")}</summary>
      {#if showsMore}
        <Deferred {live}>
          {#snippet children(parts)}<parts.MoreSettings {room} {configure} />{/snippet}
        </Deferred>
      {/if}
    </details>
  {:else}
    <dl>
      {#if preset}
        <dt>{t("web-rules")}</dt>
        <dd>{t(`${room.game}-preset-${preset}`)}</dd>
      {/if}
      {#each worded?.options ?? [] as { key } (key)}
        <dt>{t(`${room.game}-option-${key}`)}</dt>
        <dd>{t(`${room.game}-option-${key}-${room.options[key] ?? ""}`)}</dd>
      {/each}
      <dt>{t("web-clock")}</dt>
      <dd>{aboutClock}</dd>
      {#if !room.tournament}
        <dt>{t("web-after-match")}</dt>
        <dd>{t(`after_match-${room.after_match}`)}</dd>
      {/if}
    </dl>
  {/if}
</section>

{#if showsRules}
  {const onclose = () => (showsRules = false)}
  <Deferred {live} {onclose}>
    {#snippet children(parts)}
      <parts.RulesDialog game={room.game} options={room.options} {onclose} />
    {/snippet}
  </Deferred>
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .summary {
    min-height: 2lh;
  }

  section :global(summary) {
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
