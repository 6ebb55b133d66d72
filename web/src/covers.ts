// Generated from crates/protocol by `UPDATE=1 cargo test`. Do not edit.

import type { Zone, GameId } from "./protocol";

export const COVERS: Record<GameId, Zone[]> = {
  dice_board: [{"cells":[{"face":{"seat":1,"type":"chip"}},{"face":{"type":"empty"}},{"face":{"seat":0,"type":"chip"}},{"face":{"type":"empty"}},{"face":{"type":"empty"}},{"face":{"seat":0,"type":"chip"}},{"face":{"seat":1,"type":"chip"}},{"face":{"seat":4,"type":"chip"}},{"face":{"seat":0,"type":"chip"}},{"face":{"type":"empty"}},{"face":{"type":"empty"}},{"face":{"type":"empty"}},{"face":{"type":"empty"}},{"face":{"seat":3,"type":"chip"}},{"face":{"pips":3,"type":"die"}},{"face":{"pips":1,"type":"die"}}],"columns":4,"label":{"id":"dice_board-board"},"line":[2,5,8],"rulers":false,"type":"grid"}],
  durak: [{"label":{"id":"durak-trump"},"pieces":[{"cover":{"count":24,"type":"deck"},"face":{"rank":"7","suit":"hearts","type":"playing_card"}},{"face":{"rank":"K","suit":"spades","type":"playing_card"}}],"type":"row"},{"label":{"id":"durak-table"},"pieces":[{"face":{"rank":"6","suit":"clubs","type":"playing_card"}},{"face":{"rank":"10","suit":"diamonds","type":"playing_card"}},{"face":{"rank":"Q","suit":"spades","type":"playing_card"}},{"face":{"rank":"A","suit":"hearts","type":"playing_card"}}],"type":"row"}],
  uno: [{"label":{"id":"uno-top"},"pieces":[{"face":{"count":80,"type":"deck"}},{"face":{"colour":null,"symbol":{"plus":4},"type":"colour_card"}}],"type":"row"},{"label":{"id":"scene-hand"},"pieces":[{"face":{"colour":"red","symbol":{"number":7},"type":"colour_card"}},{"face":{"colour":"yellow","symbol":"skip","type":"colour_card"}},{"face":{"colour":"green","symbol":{"plus":2},"type":"colour_card"}},{"face":{"colour":"blue","symbol":"reverse","type":"colour_card"}}],"type":"row"}],
  liars_dice: [{"label":{"id":"liars_dice-shown"},"pieces":[{"face":{"pips":null,"type":"die"}},{"face":{"pips":5,"type":"die"},"tone":"lit"},{"face":{"pips":null,"type":"die"}}],"type":"row"},{"label":{"id":"scene-hand"},"pieces":[{"face":{"pips":1,"type":"die"},"tone":"lit"},{"face":{"pips":3,"type":"die"}},{"face":{"pips":5,"type":"die"},"tone":"lit"}],"type":"row"}],
  mafia: [{"label":{"id":"mafia-name"},"pieces":[{"face":{"art":{"name":"mafia/mafia"},"type":"art"}}],"type":"row"}],
  spy: [{"label":{"id":"spy-name"},"pieces":[{"face":{"art":{"name":"spy/spy"},"type":"art"}}],"type":"row"}],
  clues: [{"label":{"id":"clues-name"},"pieces":[{"face":{"art":{"name":"clues/clue"},"type":"art"}}],"type":"row"}],
};
