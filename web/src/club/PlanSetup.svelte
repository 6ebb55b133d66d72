<!-- A tournament's format: the organiser's to change, and everyone's to see. -->
<script lang="ts">
  import { range } from "../app/range";
  import { t } from "../app/words.svelte";
  import { CATALOG } from "../catalog";
  import type { GameId, Plan, TournamentSettings } from "../protocol";
  import type { LiveRoom } from "../room/live.svelte";
  import Choice from "../ui/Choice.svelte";
  import { planOf } from "./tournament";

  interface Props {
    live: LiveRoom;
    game: GameId;
    plan: Plan;
    hosting: boolean;
  }

  const LARGEST_TABLE = 6;
  const { live, game, plan, hosting }: Props = $props();
  const set = (tournament: TournamentSettings) => live.send({ type: "configure", tournament });
</script>

<section class="panel stack">
  <h2>{t("web-tournament")}</h2>
  {#if hosting}
    <Choice
      label={t("tournament-format")}
      choices={["knockout", "points"] as const}
      value={plan.format}
      name={(format) => t(`tournament-format-${format}`)}
      onpick={(format) => set({ format })}
    />
    <Choice
      label={t("tournament-table_size")}
      choices={range(CATALOG[game].min, Math.min(CATALOG[game].max, LARGEST_TABLE))}
      value={plan.table_size}
      name={String}
      onpick={(table_size) => set({ table_size })}
    />
    {#if plan.format === "points"}
      <Choice
        label={t("tournament-rounds")}
        choices={[1, 2, 3, 4, 5, 7, 10]}
        value={plan.rounds}
        name={String}
        onpick={(rounds) => set({ rounds })}
      />
    {/if}
  {/if}
  <p class="muted">
    {planOf(plan)}
    {#if plan.format === "points"}{t("tournament-tie_breaks")}{/if}
  </p>
</section>
