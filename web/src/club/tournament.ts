// A tournament in words.

import { nameOf, t } from "../app/words.svelte";
import type { Fixture, MemberId, Plan, TournamentInfo } from "../protocol";

export function planOf({ format, table_size, rounds }: Plan): string {
  return t(`tournament-plan-${format}`, { size: table_size, rounds });
}

export function fixtureOf({ round, table, is_final }: Fixture): string {
  return t(is_final ? "tournament-final" : "tournament-fixture", { round, table });
}

/** What is going on now, in a sentence. */
export function stageOf(tournament: TournamentInfo): string {
  const { stage, rounds, champion } = tournament;
  if (champion !== null) return t("event-champion", { name: entrantName(tournament, champion) });
  if (stage === "over") return t("tournament-stage-no_champion");
  if (stage === "round" && rounds.at(-1)?.is_final) return t("tournament-stage-final");
  return t(`tournament-stage-${stage}`, { round: rounds.length });
}

export function entrantName({ standings }: TournamentInfo, member: MemberId): string {
  const entrant = standings.find(({ id }) => id === member);
  return entrant ? nameOf(entrant) : "";
}
