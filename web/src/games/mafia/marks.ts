// What a role knows of a player. It is on their plate only while the viewer's card is up.

import { t } from "../../app/words.svelte";
import type { MafiaNotes, Seat } from "../../protocol";
import type { Plate } from "../../table/party/plates";

export function secretMarks(notes: MafiaNotes, seat: Seat): Partial<Plate> {
  const check = notes.checks.find((it) => it.seat === seat);
  const voters = notes.choices.filter((it) => it.seat === seat).map(({ by }) => by);
  const named = voters.length > 0 && { voters };
  if (notes.mafia.includes(seat) || check?.is_mafia) {
    return { ...named, art: "mafia/mafia", tag: t("mafia-role", { role: "mafia" }) };
  }
  if (check) return { ...named, tag: t("web-mafia-innocent") };
  return { ...named, ...(notes.guarded === seat && { tag: t("web-mafia-guarded") }) };
}
