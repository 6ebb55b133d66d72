// Durak on the web.

import { t } from "../../app/words.svelte";
import type { DurakAction } from "../../protocol";
import type { Look } from "../look";
import { shortName } from "./cards";
import Cover from "./Cover.svelte";

export const durak: Look<"durak", DurakAction> = {
  Cover,
  loadTable: () => import("./Table.svelte"),
  words: { en: () => import("words:en/web_durak"), ru: () => import("words:ru/web_durak") },
  loadPosition: () => import("./Position.svelte"),

  tell(event, name) {
    const say = (kind: string, args = {}) =>
      t(`durak-event-${kind}`, { ...("seat" in event && { name: name(event.seat) }), ...args });
    switch (event.type) {
      case "began":
        return say(event.deck === 0 ? "began-no_deck" : "began", {
          card: shortName(event.trump),
          name: name(event.seats - 1),
        });
      case "dealt":
      case "received":
        return say(event.type, { cards: event.cards.map(shortName).join(" ") });
      case "bout_began":
        return say(event.type, { name: name(event.attacker), other: name(event.defender) });
      case "attacked":
        return say(event.added ? "added" : "attacked", { card: shortName(event.card) });
      case "defended":
        return say(event.type, { card: shortName(event.card), against: shortName(event.against) });
      case "took":
        return say(event.type, { count: event.cards.length });
      case "drew":
        return say(event.type, { count: event.count });
      case "beat_off":
        return say(event.type);
      case "went_out":
        return say(event.type, { place: event.place });
      case "removed":
        return say(event.table_discarded ? "removed-with_table" : "removed");
      case "ended":
        if (event.ending.type === "fool") return say("fool", { name: name(event.ending.seat) });
        return event.ending.type === "stalled" ? say("stalled") : null;
    }
  },

  hasFinished: ({ players }, seat) => Boolean(players[seat]?.place),

  remark: ({ ending }, seat) =>
    ending?.type === "fool" && ending.seat === seat ? t("web-durak-fool") : null,
};
