<!-- A game's rules on one screen, as a room's options make them, or else as its defaults do. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import { fetchWords } from "../games/tables.svelte";
  import { api } from "../net/api";
  import type { GameId, Options } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    game: GameId;
    options?: Options;
    onclose: () => void;
    children?: Snippet;
  }

  const { game, options, onclose, children }: Props = $props();

  async function fetchDefaults(game: GameId): Promise<Options> {
    const specs = (await api.catalog()).games.find(({ id }) => id === game)?.options ?? [];
    return Object.fromEntries(specs.map(({ key, choices }) => [key, choices[0] ?? ""]));
  }

  // Kept apart, so that other news of the room does not fetch again and redraw the dialog.
  const roomless = $derived(!options);
  const worded = $derived(fetchWords(game));
  const fetching = $derived(Promise.all([roomless ? fetchDefaults(game) : {}, worded]));

  /** A rule that the options turn off leaves an empty line. */
  const rulesOf = (options: Options) =>
    t(`${game}-rules`, options)
      .split("\n")
      .filter((rule) => rule.trim());
</script>

<Dialog title={t(`${game}-name`)} {onclose}>
  {#await fetching then [defaults]}
    <ol class="stack">
      {#each rulesOf(options ?? defaults) as rule (rule)}<li>{rule}</li>{/each}
    </ol>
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
