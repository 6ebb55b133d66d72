<!-- A button's words, with the dice and players in them drawn. -->
<script lang="ts">
  import type { Arg, Phrase } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import { say, sayArg } from "../phrases";
  import { getTable } from "./context";
  import FlatDie from "./FlatDie.svelte";

  /** Stands for an argument in the sentence. Users' text is set aside too, so it cannot forge one. */
  const MARKER = "\ufffc";
  const { phrase }: { phrase: Phrase } = $props();
  const table = getTable();

  const parts = $derived.by(() => {
    const args: Arg[] = [];
    const sentence = say(phrase, table.players, (arg) => {
      const isNested = "phrase" in arg || "items" in arg;
      return isNested ? undefined : MARKER + String(args.push(arg) - 1) + MARKER;
    });
    return sentence.split(MARKER).map((part, at) => (at % 2 ? (args[Number(part)] ?? "") : part));
  });
</script>

<span class="words">
  {#each parts as part, index (index)}
    {#if typeof part !== "object"}
      {part}
    {:else if "face" in part && part.face.type === "die"}
      <span class="picture die"><FlatDie value={part.face.pips} /></span>
    {:else if "face" in part && "seat" in part.face}
      <span class="picture mark"><Chip seat={part.face.seat} /></span>
      <bdi>{sayArg(part, table.players)}</bdi>
    {:else}
      <bdi>{sayArg(part, table.players)}</bdi>
    {/if}
  {/each}
</span>

<style>
  .words {
    max-height: 2.3em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .picture {
    display: inline-block;
    vertical-align: middle;
  }

  .die {
    width: 1.6em;
  }

  /* On a disc, or a yellow mark would vanish on a yellow button. */
  .mark {
    width: 1.4em;
    padding: 0.2em;
    border-radius: 50%;
    background: rgb(0 0 0 / 65%);
  }
</style>
