<!-- Every entrant's place, with the figures that decide it. -->
<script lang="ts">
  import { nameOf, t } from "../app/words.svelte";
  import type { MemberId, TournamentInfo } from "../protocol";
  import Ladder from "./Ladder.svelte";

  const { tournament, own }: { tournament: TournamentInfo; own?: MemberId } = $props();
  const figures = $derived(
    tournament.plan.format === "points" ? (["points", "wins", "opposition"] as const) : [],
  );
  const obvious = $derived(tournament.stage === "over" && "knocked_out");
  const rows = $derived(
    tournament.standings.map((entrant, index) => ({
      place: index + 1,
      name: nameOf(entrant),
      note:
        entrant.status === obvious || entrant.status === "in"
          ? undefined
          : t(`tournament-status-${entrant.status}`),
      own: entrant.id === own,
      figures: figures.map((figure) => entrant[figure]),
    })),
  );
</script>

<Ladder label={t("tournament-standings")} columns={figures.map((it) => t(`club-${it}`))} {rows} />
{#if figures.length > 0}<p class="muted">{t("tournament-tie_breaks")}</p>{/if}
