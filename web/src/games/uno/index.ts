// UNO on the web.

import { t } from "../../app/words.svelte";
import type { UnoAction } from "../../protocol";
import type { Look } from "../look";
import { cardName } from "./cards";
import Cover from "./Cover.svelte";

export const uno: Look<"uno", UnoAction> = {
  Cover,
  loadTable: () => import("./Table.svelte"),
  words: { en: () => import("words:en/web_uno"), ru: () => import("words:ru/web_uno") },
  loadPosition: () => import("./Position.svelte"),

  tell(event, name) {
    const say = (kind: string, args = {}) =>
      t(`uno-event-${kind}`, { ...("seat" in event && { name: name(event.seat) }), ...args });
    switch (event.type) {
      case "turn":
        return null;
      case "began":
        return say(event.type, { card: cardName(event.top), name: name(event.opener) });
      case "dealt":
      case "received":
        return say(event.type, { cards: event.cards.map(cardName).join(", ") });
      case "played":
        return say(event.jumped_in ? "jumped_in" : "played", { card: cardName(event.card) });
      case "colour_named":
        return say(event.type, { colour: t(`uno-colour-${event.colour}`) });
      case "drew":
        return say(event.cause === "turn" ? "drew" : "penalised", { count: event.count });
      case "reversed":
        return say(event.clockwise ? "reversed-clockwise" : "reversed-anticlockwise");
      case "swapped":
        return say(event.type, { other: name(event.with) });
      case "challenged":
        return say(event.bluff ? "challenged-bluff" : "challenged-fair", { other: name(event.by) });
      case "caught":
        return say(event.type, { other: name(event.by) });
      case "ended":
        return say("won", { name: name(event.winner) });
      default:
        return say(event.type);
    }
  },

  isVerdict: ({ type }) => type === "challenged",

  remark(view, seat) {
    const points = view.players[seat]?.points;
    return points ? t("web-uno-points", { points }) : null;
  },
};
