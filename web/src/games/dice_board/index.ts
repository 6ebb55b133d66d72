// dice_board on the web.

import { t } from "../../app/words.svelte";
import type { DiceBoardAction } from "../../protocol";
import type { Look } from "../look";
import Cover from "./Cover.svelte";

export const diceBoard: Look<"dice_board", DiceBoardAction> = {
  Cover,
  loadTable: () => import("./Table.svelte"),
  loadPosition: () => import("./Position.svelte"),

  tell(event, name) {
    const other = "captured" in event ? event.captured : null;
    const kind = event.type === "placed" && other !== null ? "captured" : event.type;
    return t(`dice_board-event-${kind}`, {
      name: name(event.type === "began" ? event.opener : event.seat),
      ...("dice" in event && { first: event.dice[0], second: event.dice[1] }),
      ...("cell" in event && event.cell),
      ...(other !== null && { other: name(other) }),
    });
  },
};
