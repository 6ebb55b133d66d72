<!-- The marks of those who have chosen one thing. Each lands as it comes. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { Names } from "../../games/phrases";
  import type { Seat } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";

  interface Props {
    voters: Seat[];
    players: Names;
    /** Adds the name while there is only one. */
    named?: boolean;
  }

  const { voters, players, named }: Props = $props();
  const names = $derived(voters.map((seat) => players[seat]?.name).join(", "));
</script>

{#if voters.length > 0}
  <span class="row" role="img" aria-label={t("web-generic-voters", { names })} title={names}>
    {#each voters as seat (seat)}<span class="mark"><Chip {seat} /></span>{/each}
    {#if named && voters.length === 1}<bdi class="clipped">{names}</bdi>{/if}
  </span>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding: 1px 2px;
    border-radius: 1em;
    background: #10141f;
  }

  .mark {
    width: 0.85em;
    min-width: 0;
    animation: land 450ms ease-in;
  }

  bdi {
    flex: 1;
    padding: 0 0.2em;
    font-size: 0.72em;
    line-height: 1.15;
  }

  @keyframes land {
    from {
      translate: 0 -2em;
      scale: 3;
      opacity: 0;
    }
  }
</style>
