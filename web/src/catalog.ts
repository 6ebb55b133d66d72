// Generated from crates/protocol by `UPDATE=1 cargo test`. Do not edit.

import type { BotKind, GameId } from "./protocol";

export const CATALOG: Record<GameId, { min: number; max: number; bots: BotKind[]; tournaments: boolean }> = {
  dice_board: {"bots":["random","greedy","expert"],"max":6,"min":2,"tournaments":true},
  durak: {"bots":["random","greedy","expert"],"max":6,"min":2,"tournaments":true},
  uno: {"bots":["random","greedy","expert"],"max":6,"min":2,"tournaments":true},
  liars_dice: {"bots":["random","greedy","expert"],"max":8,"min":2,"tournaments":true},
};
