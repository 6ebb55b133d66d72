<!-- A game's rules on one screen, with the room's house rules if there is a room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import { fetchWords } from "../games/tables.svelte";
  import type { GameId, Options } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    game: GameId;
    options?: Options;
    onclose: () => void;
    children?: Snippet;
  }

  const { game, options, onclose, children }: Props = $props();
</script>

<Dialog title={t(`${game}-name`)} {onclose}>
  {#await fetchWords(game) then}
    <ol class="stack">
      {#each t(`${game}-rules`).split("\n") as rule (rule)}<li>{rule}</li>{/each}
    </ol>
    {#if options}<ul class="muted">
        {#each Object.entries(options) as [key, choice] (key)}
          <li>{t(`${game}-option-${key}`)}: <b>{t(`${game}-option-${key}-${choice}`)}</b></li>
        {/each}
      </ul>{/if}
  {:catch}<p class="error">{t("web-unreachable")}</p>{/await}
  {@render children?.()}
</Dialog>

<style>
  ol {
    gap: 9px;
    font-size: clamp(0.85rem, 2.1dvh, 1rem);
    line-height: 1.3;
    counter-reset: rule;
  }

  ol li {
    display: flex;
    gap: 10px;
  }

  ol li::before {
    display: grid;
    flex: none;
    place-items: center;
    width: 23px;
    height: 23px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font: 800 0.8rem var(--display);
    content: counter(rule);
    counter-increment: rule;
  }
</style>
