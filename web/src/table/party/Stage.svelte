<!-- The frame of a party game's table: the phase and its clock, the news, the prompt and the buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { say, sayBriefly } from "../../games/phrases";
  import type { TableProps } from "../../games/types";
  import Emblem from "../faces/Emblem.svelte";
  import Sky from "../scene/Sky.svelte";
  import Clock from "./Clock.svelte";

  interface Props {
    table: Pick<TableProps, "scene" | "players" | "prompt" | "awaited" | "deadline" | "replaying">;
    art: string;
    /** In place of the scene's prompt, half way through a move. */
    hint?: string;
    /** An open card needs the room of the news. */
    cramped?: boolean;
    /** The title and the prompt say it all, so the scene's headline is left out. */
    terse?: boolean;
    news?: Snippet;
    buttons: Snippet;
    children: Snippet;
  }

  /** A prompt of more letters is set smaller, so that it moves nothing. */
  const LONG_PROMPT = 62;
  const { table, art, hint, cramped, terse, news, buttons, children }: Props = $props();
  const { scene, players, awaited, deadline, replaying } = $derived(table);
  const prompt = $derived(hint ?? table.prompt);
  const headline = $derived(scene.headline ? sayBriefly(scene.headline, players) : "");
  const title = $derived(scene.title ? say(scene.title, players) : "");
  const longestWord = $derived(Math.max(...title.split(" ").map((word) => word.length)));
</script>

<Sky backdrop={scene.backdrop} />
<div class={["stage", { cramped }]}>
  <div class="head">
    {#key art}<Emblem name={art} size="2.9em" />{/key}
    <div>
      {#if title}<h2 style:--letters={longestWord}>{title}</h2>{/if}
      {#if !terse && !prompt.includes(headline)}<p>{headline}</p>{/if}
    </div>
    <Clock {deadline} />
  </div>
  {#if news && !scene.story}<div class="news">{@render news()}</div>{/if}
  <div class="middle">{@render children()}</div>
  {#if !scene.story || replaying}
    {#key prompt}<p class={["prompt display", { awaited, replaying }]}>
        <span class={{ long: prompt.length > LONG_PROMPT }}>{prompt}</span>
      </p>{/key}
  {/if}
  {#if !scene.story}<div class="moves">{@render buttons()}</div>{/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template: "head" "news" "middle" minmax(0, 1fr) "prompt" "moves" / minmax(0, 1fr);
    height: 100%;
    padding: 0.45em 0.5em;
    font-size: clamp(14px, 3cqmin, 22px);
  }

  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 0.6em;
    min-height: 3.5em;
    padding: 0 0.2em 0.15em;
  }

  .head > :global(img) {
    animation: rise 700ms ease-out;
  }

  .head div {
    flex: 1;
    min-width: 0;
    container-type: inline-size;
  }

  /* A title may quote a player's word, which is set smaller to share a line with its number. */
  h2 {
    font-size: clamp(0.8em, 160cqw / (var(--letters) + 2), var(--title, 1.2em));
    overflow-wrap: break-word;
  }

  .head p {
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.1;
  }

  .news {
    display: grid;
    grid-area: news;
    align-content: center;
    min-height: 2.6em;
    font-size: 0.95em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .middle {
    grid-area: middle;
    min-height: 0;
  }

  .prompt {
    display: grid;
    grid-area: prompt;
    align-content: center;
    min-height: 2.7em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 0.88em;
  }

  .awaited {
    color: #ffe9a8;
  }

  .replaying {
    min-height: 1.6em;
  }

  .moves {
    display: flex;
    flex-wrap: wrap;
    grid-area: moves;
    justify-content: center;
    gap: 8px 6px;
    padding-bottom: 3px;
  }

  .moves > :global(button.button.button) {
    flex: 1 1 0;
    gap: 4px;
    max-width: 16em;
    min-height: 46px;
    padding: 2px 6px;
    font-size: 1em;
  }

  @container table (max-height: 620px) {
    .cramped .news,
    .cramped .head p {
      display: none;
    }
  }

  @container table (min-width: 600px) and (min-height: 431px) {
    .stage {
      --card-height: 6.4em;
      --title: 1.8em;

      padding: 0.5em 0.8em;
    }

    .news,
    .prompt {
      min-height: 2.2em;
      font-size: 1.05em;
    }

    .moves > :global(form) {
      flex: 1.8 1 0;
    }
  }

  /* A phone on its side. */
  @container table (max-height: 430px) and (min-width: 540px) {
    .stage:has(.moves) {
      --card-height: 7em;

      grid-template:
        "middle head" "middle news" "middle prompt" minmax(0, 1fr) "middle moves"
        / minmax(0, 1fr) 44%;
      column-gap: 0.6em;
    }

    .cramped .news,
    .cramped .prompt {
      display: none;
    }
  }

  @keyframes rise {
    from {
      translate: 0 40%;
      opacity: 0;
    }
  }
</style>
