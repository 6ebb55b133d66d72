<!-- A game's house rules for the host: its presets if it has any, with the single options behind them. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { CatalogGame, Options } from "../../protocol";
  import Choice from "../../ui/Choice.svelte";

  interface Props {
    game: CatalogGame;
    options: Options;
    /** The preset that `options` amount to. */
    preset?: string;
    onpick: (options: Options) => void;
  }

  const { game, options, preset, onpick }: Props = $props();
  let unfolded = $state(untrack(() => !preset));
</script>

{#snippet singly()}
  {#each game.options as { key, choices } (key)}
    <Choice
      label={t(`${game.id}-option-${key}`)}
      {choices}
      value={options[key]}
      name={(choice) => t(`${game.id}-option-${key}-${choice}`)}
      onpick={(choice) => onpick({ [key]: choice })}
    />
  {/each}
{/snippet}

{#if game.presets.length > 0}
  <div>
    <Choice
      label={t("web-rules")}
      choices={game.presets.map(({ id }) => id)}
      value={preset}
      name={(id) => t(`${game.id}-preset-${id}`)}
      onpick={(id) => onpick(game.presets.find((it) => it.id === id)?.options ?? {})}
    />
    <details bind:open={unfolded}>
      <summary class="display">{t("web-own-rules")}</summary>
      <div class="stack">{@render singly()}</div>
    </details>
  </div>
{:else}
  {@render singly()}
{/if}
