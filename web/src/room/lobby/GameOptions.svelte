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

  /** As many as three buttons hold across a phone. */
  const LETTERS_IN_A_ROW = 32;
  const { game, options, preset, onpick }: Props = $props();
  let unfolded = $state(untrack(() => !preset));

  /** The server lists the default first, which would make "3, 1, 5 minutes". */
  const inOrder = (choices: string[]) =>
    choices.every(Number) ? choices.toSorted((one, other) => Number(one) - Number(other)) : choices;
</script>

{#snippet singly()}
  {#each game.options as { key, choices } (key)}
    {const name = (choice: string) => t(`${game.id}-option-${key}-${choice}`)}
    <Choice
      label={t(`${game.id}-option-${key}`)}
      choices={inOrder(choices)}
      value={options[key]}
      {name}
      listed={choices.length > 2 && choices.map(name).join("").length > LETTERS_IN_A_ROW}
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
