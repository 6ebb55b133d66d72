<!-- What the viewer alone knows. Put it in a row that wraps: face up, it takes a line above. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { type Names, say } from "../../games/phrases";
  import type { GameId, Scene } from "../../protocol";
  import Emblem from "../faces/Emblem.svelte";
  import { secret } from "../secret.svelte";
  import SecretToggle from "./SecretToggle.svelte";

  interface Props {
    game: GameId;
    scene: Scene;
    players: Names;
    /** The card then stays up from phase to phase, and is no larger than its words. */
    replaying: boolean;
    /** The id of a line that the table shows better. */
    omit?: string;
    /** More lines for the face. */
    children?: Snippet;
    /** A button that only this role has. */
    aside?: Snippet;
  }

  const { game, scene, players, replaying, omit, children, aside }: Props = $props();
</script>

{#if scene.secret}
  {const { art, title, lines } = $derived(scene.secret)}
  <SecretToggle {game} phase={replaying ? "" : JSON.stringify(scene.title)} />
  <div class={secret.shown ? "face" : "unseen"} role="status">
    {#if secret.shown}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
      <div class={["words", { replaying }]} tabindex="0">
        <Emblem name={art.name} size="4.2em" />
        <div class="aside">{@render aside?.()}</div>
        <p class="display">{say(title, players)}</p>
        {#each lines.filter(({ id }) => id !== omit) as line (line.id)}<p>
            {say(line, players)}
          </p>{/each}
        {@render children?.()}
      </div>
    {/if}
  </div>
{/if}

<style>
  .face {
    --focus: #1668c0;

    flex: 0 0 100%;
    order: -1;
    min-width: 0;
    animation: turn 220ms ease-out;
  }

  /* One height for every role. */
  .words {
    max-width: 46em;
    height: var(--card-height, 9.6em);
    margin: auto;
    padding: 0.6em 0.7em;
    overflow-y: auto;
    border-radius: 14px;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.92em;
    line-height: 1.22;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  .replaying {
    height: auto;
    max-height: var(--card-height, 9.6em);
  }

  .words > :global(img) {
    float: left;
    margin-right: 0.7em;
  }

  .aside {
    float: right;
    margin: 0 0 0.4em 0.4em;
  }

  .display {
    margin-bottom: 0.15em;
    font-size: 1.35em;
  }

  @keyframes turn {
    from {
      scale: 1 0;
    }
  }
</style>
