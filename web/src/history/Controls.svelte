<!-- A replay's slider, buttons and keys. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Playhead } from "./playhead.svelte";

  const { playhead, caption }: { playhead: Playhead; caption: string } = $props();
  const { at, last, playing } = $derived(playhead);
  const targets = $derived({ first: 0, previous: at - 1, next: at + 1, last });

  const KEYS: Partial<Record<string, keyof typeof targets>> = {
    Home: "first",
    ArrowLeft: "previous",
    ArrowRight: "next",
    End: "last",
  };

  function onkeydown(press: KeyboardEvent) {
    const jump = KEYS[press.key];
    if (press.altKey || press.ctrlKey || press.metaKey) return;
    if (jump) playhead.seek(targets[jump]);
    else if (press.key === " " && !(press.target instanceof HTMLButtonElement)) playhead.toggle();
    else return;
    press.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#snippet button(jump: keyof typeof targets, spent: boolean)}
  <button
    class="button"
    aria-label={t(`replay-${jump}`)}
    aria-disabled={spent}
    data-repeats
    onclick={() => playhead.seek(targets[jump])}
  >
    <Icon name={jump} />
  </button>
{/snippet}

<input
  type="range"
  max={last}
  value={at}
  aria-label={t("replay-slider")}
  aria-valuetext={caption}
  oninput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
/>
<div class="buttons">
  {@render button("first", at === 0)}
  {@render button("previous", at === 0)}
  <button
    class="button primary"
    aria-label={t(playing ? "replay-pause" : "replay-play")}
    onclick={() => playhead.toggle()}
  >
    <Icon name={playing ? "pause" : "play"} />
  </button>
  {@render button("next", at === last)}
  {@render button("last", at === last)}
</div>

<style>
  input {
    width: 100%;
    height: 28px;
    margin: 0;
    outline-offset: -3px;
    accent-color: var(--accent);
  }

  .buttons .button {
    min-height: 46px;
    padding: 0;
  }
</style>
