<!-- A word that fills its parent. An owner known to all paints it over; one known to few edges it. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Owner } from "../../protocol";
  import { OWNERS } from "./owners";

  interface Props {
    text: string;
    owner?: Owner | null;
    /** Everyone knows the owner. */
    uncovered?: boolean;
  }

  const { text, owner, uncovered }: Props = $props();

  /** In ordinary letters. */
  const widthOf = (word: string) => word.length + (word.match(/[жмфшщыюmw]/gi)?.length ?? 0) * 0.4;
</script>

<span
  class={["tile display", owner, { owner, uncovered }]}
  style:--fill={owner && OWNERS[owner].fill}
  style:--letters={Math.max(...text.split(" ").map(widthOf))}
>
  {#if owner}
    <span class="sign" aria-hidden="true">
      {OWNERS[owner].sign}
      {#if owner === "trap"}{t(uncovered ? "web-generic-trap-sprung" : "web-generic-trap")}{/if}
    </span>
  {/if}
  <span class="text">{text}</span>
</span>

<style>
  .tile {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 9px;
    background: var(--paper);
    color: var(--ink);
    text-align: center;
    container-type: size;
    transition: background-color 400ms;
  }

  .text {
    font-size: min(164cqw / var(--letters), 22cqw, max(44cqh, 13px));
    /* Or each letter is rounded to whole pixels, and a long word outgrows its tile. */
    text-rendering: geometricPrecision;
  }

  .sign {
    position: absolute;
    top: 0;
    left: 0;
    min-width: 1.4em;
    border-radius: 9px 0;
    background: var(--fill);
    color: var(--paper);
    font-size: clamp(10px, 27cqh, 20px);
    font-variant-emoji: text;
  }

  .owner {
    background: color-mix(in srgb, var(--fill) 20%, #fff);
    box-shadow: inset 0 -5px var(--fill);
  }

  .nobody {
    background: var(--paper);
    box-shadow: none;
  }

  .uncovered {
    background: var(--fill);
    box-shadow: inset 0 0 0 1px #fff4;
    color: var(--paper);
  }

  .uncovered .sign {
    background: none;
  }

  /* Black, with a warning and barrier tape, so that nobody takes it for a word to pick. */
  .trap {
    background:
      repeating-linear-gradient(-45deg, #fff 0 4px, #e0301e 4px 9px) bottom / 100% min(6px, 14%)
        no-repeat,
      var(--fill);
    box-shadow: inset 0 0 0 1px #fff8;
    color: #fff;
  }

  .trap .text {
    padding-top: 5px;
  }

  .trap .sign {
    right: 0;
    background: none;
    color: #ff9c8a;
    font-size: clamp(9px, min(27cqh, 17cqw), 20px);
    line-height: 1.4;
    white-space: nowrap;
  }
</style>
