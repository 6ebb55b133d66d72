<!-- Who played a match, best first. -->
<script lang="ts">
  import { nameOf, t } from "../app/words.svelte";
  import type { PastMatch } from "../protocol";
  import Chip from "../ui/Chip.svelte";

  const CROWD = 10;
  const BEST_OF_A_CROWD = 3;
  /** `brief` cuts a crowd down to the best few and the viewer. */
  const { match, brief }: { match: PastMatch; brief?: boolean } = $props();
  /** Those who dropped out come last. */
  const rank = ({ place }: { place?: number }) => place ?? match.seats.length + 1;
  const standings = $derived(
    match.seats
      .map((person, seat) => {
        return { person, seat, place: match.result.find((one) => one.seat === seat)?.place };
      })
      .sort((one, other) => rank(one) - rank(other)),
  );
  const shown = $derived(
    brief && standings.length > CROWD
      ? standings.filter(({ seat }, at) => at < BEST_OF_A_CROWD || seat === match.seat)
      : standings,
  );
</script>

<ol aria-label={t("web-ranking")}>
  {#each shown as { person, seat, place } (seat)}
    <li class={{ own: seat === match.seat }}>
      <span class="muted">{place ?? "–"}</span>
      <Chip {seat} size={15} />
      <bdi class="clipped">{nameOf(person)}</bdi>
    </li>
  {/each}
  {#if shown.length < standings.length}<li class="muted">
      +{standings.length - shown.length}
    </li>{/if}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    font-size: 0.875rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }

  .own {
    font-weight: 700;
  }
</style>
