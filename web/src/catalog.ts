// Generated from crates/protocol by `UPDATE=1 cargo test`. Do not edit.

import type { BotKind, Genre, GameId } from "./protocol";

export const CATALOG: Record<GameId, { min: number; max: number; minutes: [number, number]; genre: Genre; bots: BotKind[]; tournaments: boolean; clock: boolean }> = {
  dice_board: {"bots":["random","greedy","expert"],"clock":true,"genre":"board","max":6,"min":2,"minutes":[5,15],"tournaments":true},
  durak: {"bots":["random","greedy","expert"],"clock":true,"genre":"cards","max":6,"min":2,"minutes":[5,15],"tournaments":true},
  uno: {"bots":["random","greedy","expert"],"clock":true,"genre":"cards","max":10,"min":2,"minutes":[5,20],"tournaments":true},
  liars_dice: {"bots":["random","greedy","expert"],"clock":true,"genre":"bluff","max":8,"min":2,"minutes":[5,25],"tournaments":true},
  mafia: {"bots":["random","greedy"],"clock":false,"genre":"roles","max":16,"min":5,"minutes":[10,40],"tournaments":false},
  spy: {"bots":[],"clock":false,"genre":"roles","max":16,"min":3,"minutes":[5,10],"tournaments":false},
  clues: {"bots":[],"clock":true,"genre":"words","max":16,"min":4,"minutes":[15,30],"tournaments":false},
};
