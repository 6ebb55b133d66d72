// Generated from crates/protocol by `UPDATE=1 cargo test`. Do not edit.

export const MIN_ENTRANTS = 4;

/**
 * `GET /api/account`, and the reply to the routes that change it
 */
export type Account = {
/**
 * Null for a guest.
 */
email: string | null, verified: boolean,
/**
 * A new address. It takes the place of `email` once it is confirmed.
 */
pending_email: string | null,
/**
 * What became of the last letter that asks to confirm an address.
 */
letter: LetterStatus | null, telegram: boolean,
/**
 * Whether they may open the owner's page.
 */
owner: boolean,
/**
 * The guest that this client was before it logged in.
 */
merge_offer: MergeOffer | null, server: LoginWays, };

/**
 * Whose mailed link it was.
 */
export type Addressee = { email: string, };

export type AfterMatch = "stay" | "close";

/**
 * The renderer puts each into words before it fills the message in.
 */
export type Arg = number | string | string | { seat: Seat, } | { face: Face, } | { phrase: Phrase, } | { written: PlayerText, } | { items: Array<Arg>, gap: string, };

/**
 * A round emblem: an SVG file of filled paths, 100 units square.
 */
export type Art = {
/**
 * `mafia/doctor` is `art/doctor.svg` in the folder of the game `mafia`.
 */
name: string, };

/**
 * What lies behind the table, in place of the cloth.
 */
export type Backdrop = "night" | "day";

export type Backups = {
/**
 * The days of those that are kept, as `2027-03-31` in UTC. The oldest first.
 */
days: Array<string>, most: number,
/**
 * Why the latest try failed, in English.
 */
failure: string | null, };

export type Bot = { kind: BotKind,
/**
 * From 1, among the room's bots of this kind.
 */
number: number, };

/**
 * From the weakest to the strongest. Each game lists the kinds that it has.
 */
export type BotKind = "random" | "greedy" | "expert";

export type Button = { label: Phrase,
/**
 * Without one the button is disabled, or left out where nothing would shift for that.
 */
action?: MoveIndex,
/**
 * It is not what a player usually wants.
 */
quiet?: boolean, };

/**
 * What picking an opponent's cell does.
 */
export type Capture = "replace" | "remove";

export type CardColour = "red" | "yellow" | "green" | "blue";

export type CardSuit = "spades" | "hearts" | "clubs" | "diamonds";

export type CardSymbol = "blank" | "skip" | "reverse" | { "number": number } | { "plus": number };

/**
 * `GET /api/games`
 */
export type Catalog = { games: Array<CatalogGame>, bots: Array<BotKind>, };

export type CatalogGame = { id: GameId, min_players: number, max_players: number,
/**
 * About how long a match takes, at the smallest table and at the largest.
 */
minutes: [number, number], genre: Genre,
/**
 * The kinds that can be added to a room of this game. There may be none.
 */
bots: Array<BotKind>, options: Array<CatalogOption>, presets: Array<CatalogPreset>, };

export type CatalogOption = { key: string,
/**
 * The first is the default.
 */
choices: Array<string>, };

/**
 * A well-known way to play.
 */
export type CatalogPreset = { id: string,
/**
 * A choice for every option, as `configure` takes them.
 */
options: Options, };

/**
 * Row and column, from 1 at the top left, as the dice name them.
 */
export type Cell = { row: number, col: number, };

export type Channel = "web" | "telegram" | "console";

/**
 * The time that is left, as durations, so that no client needs the right time of day.
 */
export type ClockInfo = { left_ms: number, total_ms: number, };

export type ClockKind = "relaxed" | "strict" | "off";

export type CloseReason = "left" | "kicked" | "room_closed" | "logged_out" | "banned" | "watching_forbidden";

export type CluesAction = { "type": "join", team: CluesTeam, captain: boolean, } | { "type": "clue", text: string, } | { "type": "point", word: number, } | { "type": "uncover" } | { "type": "pass" };

export type CluesClue = { word: PlayerText, number: number, };

export type CluesEvent = { "type": "began", seats: number, } | { "type": "picked", seat: Seat, team: CluesTeam | null, captain: boolean, } | { "type": "dealt", red: Seats, captains: Seats, words: Array<string>, } | { "type": "key_shown", captains: Seats, key: Array<CluesSide>, } | { "type": "turn_began", team: CluesTeam, } | { "type": "clue_given" } & CluesClue | { "type": "pointed", seat: Seat, word: number, } | { "type": "uncovered", seat: Seat, word: number, text: string, side: CluesSide, } | { "type": "passed", seat: Seat | null, } | { "type": "removed", seat: Seat, } | { "type": "promoted", seat: Seat, } | { "type": "ended", outcome: CluesOutcome, key: Array<CluesSide>, };

export type CluesOutcome = { "type": "all_found", winner: CluesTeam, } | { "type": "trap", winner: CluesTeam, } | { "type": "deserted", winner: CluesTeam, } | { "type": "draw" } | { "type": "too_few" };

export type CluesPhase = "teams" | "clue" | "guess" | "over";

export type CluesPlayer = { team: CluesTeam | null,
/**
 * While teams are picked, whether they have offered to be one.
 */
captain: boolean,
/**
 * Whether they have picked a team, or left it to the lot.
 */
picked: boolean, pointing: number | null, excluded: boolean, };

/**
 * Whose a word is.
 */
export type CluesSide = "red" | "blue" | "nobody" | "trap";

export type CluesTeam = "red" | "blue";

export type CluesTurn = { team: CluesTeam, clue: CluesClue | null,
/**
 * Places in `words`, in order.
 */
uncovered: Array<number>, };

export type CluesView = { phase: CluesPhase,
/**
 * By seat.
 */
players: Array<CluesPlayer>,
/**
 * Row by row, five to a row. Empty until the teams are made.
 */
words: Array<CluesWord>,
/**
 * Whose each word is. Null for all but the captains, until the match is over.
 */
key: Array<CluesSide> | null,
/**
 * The last is the present one. The team of the first has nine words, and the other eight.
 */
turns: Array<CluesTurn>, outcome: CluesOutcome | null, };

export type CluesWord = { text: string,
/**
 * Null until it is uncovered.
 */
side: CluesSide | null, };

/**
 * Games, bots and actions are read by the room, so that each has a refusal of its own.
 */
export type Command = { "type": "act", turn: number, action: GameAction, } | { "type": "activate" } | { "type": "ready", ready: boolean, } | { "type": "say", text: string,
/**
 * Left out, it is `all`. The game says who may talk, and who hears it.
 */
to?: Listeners, } | { "type": "take_seat" } | { "type": "queue", waiting: boolean, } | { "type": "request_start" } | { "type": "leave" } | { "type": "unseat", member: MemberId, } | { "type": "decline_stop" } | { "type": "start" } | { "type": "decline_start" } | { "type": "choose_game", game: string, } | { "type": "configure" } & Settings | { "type": "add_bot", bot: string, } | { "type": "kick", member: MemberId, } | { "type": "make_host", member: MemberId, } | { "type": "readmit", member: MemberId, } | { "type": "pause" } | { "type": "resume" } | { "type": "stop" } | { "type": "stand_in", member: MemberId, };

/**
 * Chosen by the client, unique among one member's commands: 1 to 64 bytes.
 */
export type CommandId = string;

/**
 * `typed` says how to make the move by typing: "take (t)", "a number in brackets".
 */
export type Control = { "type": "button" } & Button | { "type": "menu", label: Phrase,
/**
 * What to choose once it is open.
 */
prompt: Phrase, buttons: Array<Button>, } | { "type": "input", label: Phrase, input: TextInput, };

/**
 * Controls that belong together.
 */
export type ControlGroup = {
/**
 * At most this many go side by side on a phone.
 */
per_row: number, controls: Array<Control>, };

/**
 * `POST /api/accounts`, `POST /api/login` and `POST /api/account/email`
 */
export type Credentials = { email: string, password: string, };

/**
 * `POST /api/account/delete`
 */
export type Deletion = {
/**
 * Needed if the user has one.
 */
password?: string, };

export type Description = {
/**
 * Null in the lobby.
 */
scene: Scene | null,
/**
 * One for each event, in order. Null for a room's event, and for one that needs no words.
 */
told: Array<Told | null>,
/**
 * In place of the state's `room`: what turns the last one on this connection into it.
 */
room?: Array<Patch>, };

export type DiceBoardAction = { "type": "roll" } | { "type": "place" } & Cell;

export type DiceBoardEvent = { "type": "began", opener: Seat, capture: Capture, rolls_itself?: boolean, } | { "type": "rolled", seat: Seat, dice: [number, number], offered: Array<Cell>, } | { "type": "placed", seat: Seat, cell: Cell, captured: Seat | null, } | { "type": "removed", seat: Seat, cell: Cell, captured: Seat, } | { "type": "passed", seat: Seat, } | { "type": "rolls_again", seat: Seat, } | { "type": "won", seat: Seat, line: Array<Cell>, } | { "type": "cleared", seat: Seat, offered: Array<Cell>, };

export type DiceBoardView = {
/**
 * 36 characters, row by row: a seat's digit, or `.` for an empty cell.
 */
board: string, capture: Capture,
/**
 * The option `roll` is `auto`, so nobody is ever asked to roll.
 */
rolls_itself?: boolean,
/**
 * The latest roll. It stays on the table until the next.
 */
dice: [number, number] | null,
/**
 * The cells that the awaited player is choosing between; none while a roll is due.
 */
offered: Array<Cell>,
/**
 * The cell that was picked last.
 */
last: Cell | null,
/**
 * The winning line, once there is one.
 */
line: Array<Cell>, };

export type DurakAction = { "type": "attack", card: DurakCard, } | { "type": "defend", card: DurakCard, against?: DurakCard, } | { "type": "transfer", card: DurakCard, } | { "type": "take" } | { "type": "end" };

/**
 * A rank and the first letter of a suit: `6s`, `10h`, `Qd`, `Ac`.
 */
export type DurakCard = `${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "J" | "Q" | "K" | "A"}${"s" | "h" | "c" | "d"}`;

export type DurakDeck = "24" | "36" | "52";

export type DurakEnding = { "type": "fool", seat: Seat, } | { "type": "no_fool" } | { "type": "walkover" } | { "type": "stalled" };

export type DurakEvent = { "type": "began", seats: number, cards: number, deck: number, trump: DurakCard, rules?: DurakHouseRules, } | { "type": "dealt", seat: Seat, cards: Array<DurakCard>, } | { "type": "lowest_trump", seat: Seat, card: DurakCard, } | { "type": "no_trumps" } | { "type": "last_fool", seat: Seat, } | { "type": "bout_began", attacker: Seat, defender: Seat, limit: number, } | { "type": "attacked", seat: Seat, card: DurakCard, added: boolean, } | { "type": "defended", seat: Seat, card: DurakCard, against: DurakCard, } | { "type": "transferred", seat: Seat, card: DurakCard, defender: Seat, limit: number, } | { "type": "gave_up", seat: Seat, } | { "type": "attacker_passed", seat: Seat, } | { "type": "adders", may_add: Seats, passed: Seats, } | { "type": "took", seat: Seat, cards: Array<DurakCard>, } | { "type": "beat_off", seat: Seat, } | { "type": "received", seat: Seat, cards: Array<DurakCard>, } | { "type": "drew", seat: Seat, count: number, } | { "type": "went_out", seat: Seat, place: number, } | { "type": "removed", seat: Seat, table_discarded: boolean, } | { "type": "ended", ending: DurakEnding, ranking: Array<Placing>, };

/**
 * The options that still matter after the deal.
 */
export type DurakHouseRules = { throw_in: DurakThrowIn, transfer: boolean, deck: DurakDeck, };

export type DurakPair = { attack: DurakCard, defence: DurakCard | null, };

export type DurakPlayer = { cards: number,
/**
 * Set on going out, and for everyone who is ranked once the match ends.
 */
place: number | null,
/**
 * Never set for a player who had gone out.
 */
excluded: boolean, };

/**
 * Who may add cards besides the attacker.
 */
export type DurakThrowIn = "off" | "neighbours" | "all";

export type DurakView = {
/**
 * The viewer's cards from low to high, trumps last. A spectator has none.
 */
hand?: Array<DurakCard>,
/**
 * The card that was turned up. It lies under the deck until that is empty.
 */
trump: DurakCard,
/**
 * Cards left to draw, the trump card included.
 */
deck: number,
/**
 * Cards that are out of play, face down.
 */
discarded: number,
/**
 * By seat.
 */
players: Array<DurakPlayer>, attacker: Seat, defender: Seat,
/**
 * The bout so far, in the order of the attacks.
 */
table: Array<DurakPair>,
/**
 * How many attacks this bout can hold.
 */
limit: number,
/**
 * The defender has given up, and the others may still add.
 */
taking?: boolean,
/**
 * Who may lay an attack now, whatever they hold. Only with `throw_in` or `transfer`.
 */
may_add?: Seats,
/**
 * Who adds no more until there is a new rank on the table.
 */
passed?: Seats,
/**
 * Null while the match runs.
 */
ending: DurakEnding | null,
/**
 * Left out if they are the defaults.
 */
rules?: DurakHouseRules, };

/**
 * The reply to creating or joining a room.
 */
export type Entered = { code: RoomCode, };

export type Entrant = { status: EntrantStatus, points: number,
/**
 * First places and byes.
 */
wins: number,
/**
 * The points of everyone they have met, added up.
 */
opposition: number, id: MemberId,
/**
 * Unique in the room: names that look alike get a number. A bot's is in English; translate it from `bot`.
 */
name: string, bot: Bot | null,
/**
 * Their account is gone, and `name` only says so.
 */
deleted?: boolean, };

export type EntrantStatus = "in" | "knocked_out" | "withdrawn";

/**
 * Comes with every 4xx and 5xx status.
 */
export type ErrorBody = { code: string, message: string, };

/**
 * A game's events have a `game` field, and the room's have none.
 */
export type Event = GameEvent | RoomEvent;

export type ExclusionReason = "idle" | "disconnected" | "no_show" | "removed_rival";

export type Face = { "type": "empty" } | { "type": "playing_card", rank: string, suit: CardSuit, } | { "type": "suit", suit: CardSuit, } | { "type": "colour_card", colour: CardColour | null, symbol: CardSymbol, } | { "type": "colour", colour: CardColour, } | { "type": "deck", count: number, } | { "type": "die", pips: number | null, } | { "type": "chip", seat: Seat, } | { "type": "player", seat: Seat, } | { "type": "word", text: Phrase, } | { "type": "owned_word", text: Phrase, owner: Owner, } | { "type": "art", art: Art, };

/**
 * What makes a room one of a tournament's tables.
 */
export type Fixture = {
/**
 * The tournament's own code.
 */
hall: RoomCode,
/**
 * From 1.
 */
round: number,
/**
 * From 1, within the round.
 */
table: number, is_final: boolean, };

export type Format = "knockout" | "points";

export type FoundUsers = {
/**
 * The newest thirty.
 */
users: Array<OwnersUser>, };

/**
 * Two games may spell an action alike: it is read by the game that it is meant for.
 */
export type GameAction = DiceBoardAction | DurakAction | UnoAction | LiarsDiceAction | MafiaAction | SpyAction | CluesAction;

export type GameEvent = { "game": "dice_board" } & DiceBoardEvent | { "game": "durak" } & DurakEvent | { "game": "uno" } & UnoEvent | { "game": "liars_dice" } & LiarsDiceEvent | { "game": "mafia" } & MafiaEvent | { "game": "spy" } & SpyEvent | { "game": "clues" } & CluesEvent;

export type GameId = "dice_board" | "durak" | "uno" | "liars_dice" | "mafia" | "spy" | "clues";

export type GameTotal = { game: GameId, played: number, won: number, };

export type GameView = { "game": "dice_board" } & DiceBoardView | { "game": "durak" } & DurakView | { "game": "uno" } & UnoView | { "game": "liars_dice" } & LiarsDiceView | { "game": "mafia" } & MafiaView | { "game": "spy" } & SpyView | { "game": "clues" } & CluesView;

/**
 * What kind of game it is, for someone who is choosing one.
 */
export type Genre = "board" | "cards" | "bluff" | "words" | "roles";

/**
 * `PATCH /api/owner/groups/{id}`
 */
export type GroupChange = { may_host: boolean, };

/**
 * `GET /api/me/matches?game=GAME&before=NEXT&limit=N`
 */
export type History = {
/**
 * Newest first.
 */
matches: Array<PastMatch>,
/**
 * The `before` of the next page; null on the last.
 */
next: number | null, };

/**
 * How many hidden things a player has.
 */
export type Holding = { "cards": number } | { "dice": number };

/**
 * `POST /api/telegram/login`, with what Telegram gave the Mini App
 */
export type InitData = { init_data: string, };

export type Invite = {
/**
 * Also at `GET /api/rooms/{code}/qr.svg`.
 */
url: string,
/**
 * The link works on the server's own machine only.
 */
local_only: boolean,
/**
 * Null unless the server has a Telegram bot.
 */
telegram: TelegramInvite | null, };

/**
 * Each begins with a position in the earlier list.
 */
export type Items = [number, number] | [number, Patch];

/**
 * `POST /api/rooms/{code}/join`
 */
export type Join = { spectator?: boolean,
/**
 * With no seat to be had now, joins the queue instead of being refused.
 */
waiting?: boolean, };

export type Lang = "en" | "ru";

export type Leader = {
/**
 * From 1.
 */
place: number,
/**
 * Set below the first thousand, where `place` only gives the order.
 */
uncounted?: boolean, name: string, rating: number, matches: number, provisional: boolean, you: boolean, };

/**
 * `GET /api/ratings/{game}`
 */
export type Leaderboard = { game: GameId,
/**
 * The best of those who chose to be listed, with the caller and all whom the caller has played
 * wherever they stand. Settled ratings come before provisional ones.
 */
leaders: Array<Leader>,
/**
 * Whether strangers see the caller. Null for a guest, or with no login.
 */
listed: boolean | null, };

export type LetterStatus = "sending" | "sent" | "failed";

export type LiarsDiceAction = { "type": "call" } | { "type": "bid" } & LiarsDiceBid;

/**
 * At least `count` dice show `face`. The order of the fields is the order of bids.
 */
export type LiarsDiceBid = { count: number, face: number, };

/**
 * A bid, and who made it.
 */
export type LiarsDiceClaim = { seat: Seat, bid: LiarsDiceBid, };

export type LiarsDiceEvent = { "type": "began", seats: number, dice: number, ones: LiarsDiceOnes, } | { "type": "round_began", opener: Seat, } | { "type": "rolled", seat: Seat, dice: Array<number>, } | { "type": "bid" } & LiarsDiceClaim | { "type": "called" } & LiarsDiceShowdown | { "type": "lost_die", seat: Seat, } | { "type": "went_out", seat: Seat, place: number, } | { "type": "removed", seat: Seat, } | { "type": "won", seat: Seat, };

export type LiarsDiceOnes = "wild" | "plain";

export type LiarsDicePlayer = { dice: number,
/**
 * Set on losing the last die, and for the winner.
 */
place: number | null, };

export type LiarsDiceShowdown = { caller: Seat, claim: LiarsDiceClaim,
/**
 * By seat.
 */
dice: Array<Array<number>>,
/**
 * How many of them count towards the bid.
 */
found: number, loser: Seat, };

export type LiarsDiceView = {
/**
 * The viewer's own, from low to high. A spectator has none.
 */
dice?: Array<number>,
/**
 * By seat.
 */
players: Array<LiarsDicePlayer>, ones: LiarsDiceOnes,
/**
 * Null once the match is over.
 */
current: Seat | null,
/**
 * This round's, in order.
 */
bids: Array<LiarsDiceClaim>,
/**
 * How the last round ended. It stays until the next bid.
 */
showdown: LiarsDiceShowdown | null, };

/**
 * The reply to `POST /api/links/preview`
 */
export type LinkOwner = { user: User, room: RoomCode | null, };

/**
 * `POST /api/links/preview` and `POST /api/links/redeem`, with the fragment of a login link
 */
export type LinkSecret = { secret: string, };

/**
 * Whom a speaker means to talk to. The game says who then hears it.
 */
export type Listeners = "all" | "team";

export type Login = { token: string, user: User, };

/**
 * What the operator has set up.
 */
export type LoginWays = {
/**
 * Without it there is no verification, and only the operator can reset a password.
 */
mail: boolean,
/**
 * The bot's own `https://t.me/…` address, while it runs.
 */
telegram_bot: string | null,
/**
 * Whether `GET /api/login/telegram` works.
 */
telegram_login: boolean, };

/**
 * `POST /api/logout`
 */
export type Logout = { everywhere?: boolean,
/**
 * Otherwise the bot's chat stays logged in.
 */
unlink_telegram?: boolean, };

export type MafiaAction = { "type": "name", seat: Seat, } | { "type": "ready" } | { "type": "vote", seat: Seat, } | { "type": "pass" };

export type MafiaCheck = { seat: Seat, is_mafia: boolean, };

/**
 * Whom a player named at night. Null is nobody.
 */
export type MafiaChoice = { by: Seat, seat: Seat | null, };

/**
 * `role` is null if the roles of the dead are not shown.
 */
export type MafiaDeath = { seat: Seat, role: MafiaRole | null, };

export type MafiaEvent = { "type": "began", seats: number, mafia: number, } | { "type": "dealt", seat: Seat, role: MafiaRole, mafia: Seats, } | { "type": "night_fell", round: number, } | { "type": "named", choice: MafiaChoice, seen_by: Seats, } | { "type": "counted", named: number, } | { "type": "checked", detective: Seat, check: MafiaCheck, } | { "type": "dawned", killed: MafiaDeath | null, } | { "type": "readied", seat: Seat, } | { "type": "vote_began" } | { "type": "voted", by: Seat, seat: Seat | null, } | { "type": "vote_ended", voted_out: MafiaDeath | null, } | { "type": "removed" } & MafiaDeath | { "type": "ended", winner: MafiaSide | null, roles: Array<MafiaRole>, nights: Array<Array<MafiaChoice>>, };

export type MafiaNotes = {
/**
 * For the mafia, all of them. Otherwise empty.
 */
mafia: Seats,
/**
 * Tonight's: the viewer's own, and for the mafia each other's.
 */
choices: Array<MafiaChoice>,
/**
 * The detective's.
 */
checks: Array<MafiaCheck>,
/**
 * Whom the doctor named last night, and so cannot name now.
 */
guarded: Seat | null, };

export type MafiaPhase = "night" | "day" | "vote" | "over";

export type MafiaPlayer = { alive: boolean,
/**
 * Once it has been shown to all.
 */
role: MafiaRole | null, };

export type MafiaRole = "mafia" | "detective" | "doctor" | "citizen";

/**
 * A night and the day after it.
 */
export type MafiaRound = {
/**
 * Empty until the match is over.
 */
night: Array<MafiaChoice>, killed: Seat | null,
/**
 * The most votes first.
 */
votes: Array<MafiaTally>,
/**
 * Whether the vote has ended.
 */
voted: boolean, voted_out: Seat | null, };

export type MafiaSide = "town" | "mafia";

/**
 * The votes for one player. Null is nobody.
 */
export type MafiaTally = { seat: Seat | null, by: Seats, };

export type MafiaView = {
/**
 * The viewer's own. Null for a spectator.
 */
role: MafiaRole | null,
/**
 * What the role knows. Null for a spectator, for the dead, and once all is shown.
 */
notes: MafiaNotes | null,
/**
 * By seat.
 */
players: Array<MafiaPlayer>,
/**
 * How many mafia were dealt.
 */
mafia: number, phase: MafiaPhase,
/**
 * How many have named someone tonight.
 */
named: number,
/**
 * Who is ready to vote today.
 */
ready: Seats,
/**
 * The last is the present one.
 */
rounds: Array<MafiaRound>,
/**
 * Null while the match runs, and after a draw.
 */
winner: MafiaSide | null, };

/**
 * `POST /api/verifications/redeem` and `POST /api/password-resets/check`, with a link's fragment
 */
export type MailedSecret = { secret: string, };

/**
 * `GET /api/me`, and the reply to `PATCH /api/me`
 */
export type Me = {
/**
 * Null when nobody is logged in.
 */
user: User | null,
/**
 * The rooms that the user is a member of, the most recently used first.
 */
rooms: Array<RoomCode>, };

export type Member = { connected: boolean,
/**
 * Where the member is connected. The first is the active one, which gets the alerts.
 */
channels: Array<Channel>, ready: boolean,
/**
 * Matches won in this room.
 */
score: number, id: MemberId,
/**
 * Unique in the room: names that look alike get a number. A bot's is in English; translate it from `bot`.
 */
name: string, bot: Bot | null,
/**
 * Their account is gone, and `name` only says so.
 */
deleted?: boolean, };

/**
 * Names a user or a bot within one room. Never reused there.
 */
export type MemberId = number;

/**
 * Taken with `POST /api/account/merge`, declined with `DELETE`.
 */
export type MergeOffer = { name: string, matches: number, };

/**
 * A position in the `actions` that the scene was made from, so no scene can offer another move.
 */
export type MoveIndex = number;

/**
 * `POST /api/guests`
 */
export type NewGuest = { name: string, lang?: Lang, };

/**
 * `POST /api/rooms`
 */
export type NewRoom = { game?: string,
/**
 * Anyone who knows a room's name can join by it.
 */
name?: string, options?: { [key in string]: string }, clock?: ClockKind,
/**
 * The time for a move, from 10 to 300. Until it is set, it follows `clock`.
 */
seconds?: number, after_match?: AfterMatch, capacity?: number,
/**
 * `true` makes `capacity` follow the game again.
 */
all_seats?: boolean,
/**
 * Whether spectators and big screens are let in. `false` also sends away those who are here.
 */
watching?: boolean,
/**
 * Whether newcomers are refused.
 */
locked?: boolean,
/**
 * Whether the last-placed give way to the queue after each match.
 */
rotate?: boolean,
/**
 * On a new room, even `{}` makes it a tournament.
 */
tournament?: TournamentSettings, };

export type Occupant = { user: number, name: string, host: boolean, };

export type OpenHand = { seat: Seat, pieces: Array<Piece>, };

/**
 * One choice for each of a game's options.
 */
export type Options = { [key in string]: string };

/**
 * `GET /api/owner`
 */
export type Overview = {
/**
 * Rooms with a match on, or in use in the last quarter of an hour.
 */
live_rooms: number,
/**
 * The fifty of them that were used last.
 */
rooms: Array<OwnersRoom>,
/**
 * For thirty days, the last of which began at the request's `today`.
 */
matches_by_day: Array<number>,
/**
 * As the metric `igroteka_telegram_state` names it. Null if there is no bot.
 */
bot: string | null,
/**
 * Null if the server makes none.
 */
backups: Backups | null,
/**
 * Whether hosts need approval.
 */
approves_hosts: boolean,
/**
 * The owners, the banned, and those who have asked to host or may.
 */
users: Array<OwnersUser>, groups: Array<OwnersGroup>,
/**
 * The latest first.
 */
log: Array<OwnerLogEntry>, };

export type OwnRating = { game: GameId, rating: number, matches: number, provisional: boolean,
/**
 * The latest rated matches, oldest first.
 */
history: Array<RatingStep>, };

/**
 * `GET /api/me/ratings`
 */
export type OwnRatings = {
/**
 * False for a guest, whose matches are not rated.
 */
rated: boolean,
/**
 * Whether strangers see the caller on the leaderboards.
 */
listed: boolean,
/**
 * The games in which the caller has a rating.
 */
games: Array<OwnRating>, };

export type Owner = "red" | "blue" | "nobody" | "trap";

/**
 * Its names are stored.
 */
export type OwnerAction = "grant" | "revoke" | "rename" | "ban" | "unban" | "approve" | "disapprove" | "approve_group" | "disapprove_group" | "close_room" | "announce_restart";

export type OwnerLogEntry = { done_at: number,
/**
 * Null for the command line, and for a deleted user.
 */
owner: string | null, action: OwnerAction,
/**
 * The present name of whom it was done to.
 */
user: string | null,
/**
 * A room's code, a group's id or a number of minutes.
 */
detail: string, };

/**
 * A Telegram group that has asked to host, or may.
 */
export type OwnersGroup = { id: number, title: string, may_host: boolean, };

export type OwnersRoom = { code: RoomCode, name: string | null, game: GameId, phase: Phase,
/**
 * Whether it is a tournament's hall or table.
 */
tournament: boolean,
/**
 * Up to 64, with no bots.
 */
people: Array<Occupant>, };

export type OwnersUser = { id: number, name: string, email: string | null, telegram_id: number | null, created_at: number, owner: boolean, banned: boolean, may_host: boolean, asked_to_host: boolean, };

/**
 * `POST /api/account/password`
 */
export type PasswordChange = { current: string, password: string, };

export type PastMatch = { id: number, game: GameId, options: Options,
/**
 * Milliseconds since the Unix epoch.
 */
started_at: number, finished_at: number,
/**
 * By seat, under the names that they have now.
 */
seats: Array<SeatInfo>,
/**
 * The caller's.
 */
seat: Seat,
/**
 * The caller's; null if they were excluded.
 */
place: number | null, result: Array<Placing>,
/**
 * The final position, as a spectator saw it.
 */
view: GameView,
/**
 * Set when a match ended with all sides in place 1. Nobody has won it.
 */
draw?: boolean, described?: Description, };

export type Patch = { $: unknown, } | { [field: string]: Patch } | Array<Items>;

export type Person = { id: MemberId,
/**
 * Unique in the room: names that look alike get a number. A bot's is in English; translate it from `bot`.
 */
name: string, bot: Bot | null,
/**
 * Their account is gone, and `name` only says so.
 */
deleted?: boolean, };

export type Phase = "lobby" | "playing" | "finished";

/**
 * The id of a Fluent message, and its arguments.
 */
export type Phrase = { id: string, args?: { [key in string]: Arg }, };

export type Piece = { face: Face,
/**
 * Lies on the face and half hides it. A deck counts the card under it.
 */
cover?: Face,
/**
 * Under the face. Where there are only words, it stands for the face.
 */
caption?: Phrase, tone?: Tone,
/**
 * The one that its row is about. It is drawn larger, in the middle.
 */
main?: boolean,
/**
 * Typing this picks it.
 */
number?: number,
/**
 * What picking it does.
 */
action?: MoveIndex, };

export type Placing = { seat: Seat,
/**
 * From 1. Tied players and team-mates share a place.
 */
place: number, };

export type Plan = { format: Format,
/**
 * The most that a table seats.
 */
table_size: number,
/**
 * Counts in the `points` format only.
 */
rounds: number, };

/**
 * What a player wrote. A game keeps text in this type alone, so that [`erase_text`] finds it.
 */
export type PlayerText = { author: Seat,
/**
 * Empty once the author has deleted their account.
 */
text: string, };

/**
 * `PATCH /api/me`
 */
export type ProfileChange = { name?: string, lang?: Lang,
/**
 * Whether strangers see the user on the leaderboards.
 */
listed?: boolean, };

export type RatingChange = { seat: Seat, before: number, after: number, provisional: boolean, };

export type RatingStep = {
/**
 * Milliseconds since the Unix epoch.
 */
at: number, before: number, after: number, };

/**
 * `GET /api/matches/{id}`, for those who played it
 */
export type Replay = {
/**
 * From the deal on, as the caller saw them then.
 */
steps: Array<ReplayStep>, id: number, game: GameId, options: Options,
/**
 * Milliseconds since the Unix epoch.
 */
started_at: number, finished_at: number,
/**
 * By seat, under the names that they have now.
 */
seats: Array<SeatInfo>,
/**
 * The caller's.
 */
seat: Seat,
/**
 * The caller's; null if they were excluded.
 */
place: number | null, result: Array<Placing>,
/**
 * The final position, as a spectator saw it.
 */
view: GameView,
/**
 * Set when a match ended with all sides in place 1. Nobody has won it.
 */
draw?: boolean, described?: Description, };

export type ReplayStep = { events: Array<GameEvent>,
/**
 * The table after them.
 */
view: GameView, described?: Description, };

/**
 * `POST /api/password-resets/redeem`, with the fragment of a `/reset#…` link
 */
export type Reset = { secret: string, password: string, };

/**
 * The reply to `POST /api/password-resets/redeem`
 */
export type ResetDone = {
/**
 * Whether the account had a Telegram, which no longer leads into it.
 */
telegram_unlinked: boolean, token: string, user: User, };

/**
 * `POST /api/password-resets`
 */
export type ResetRequest = { email: string, };

/**
 * `POST /api/owner/restart`
 */
export type RestartNotice = { minutes: number, };

export type RoomCode = string;

export type RoomEvent = { "type": "joined", who: Person, } | { "type": "left", who: Person, } | { "type": "kicked", who: Person, } | { "type": "unseated", who: Person, } | { "type": "host_changed", who: Person, } | { "type": "start_requested", who: Person, } | { "type": "start_declined", who: Person, } | { "type": "queued", who: Person, } | { "type": "left_queue", who: Person, } | { "type": "gave_way", who: Person, } | { "type": "readmitted", who: Person, } | { "type": "host_answered", who: Person, } | { "type": "paused", who: Person, } | { "type": "resumed", who: Person, } | { "type": "stop_requested", who: Person, } | { "type": "stop_agreed", who: Person, } | { "type": "stop_declined", who: Person, } | { "type": "stop_lapsed" } | { "type": "locked" } | { "type": "unlocked" } | { "type": "said", who: Person, text: string,
/**
 * Who heard it, unless everyone did.
 */
only?: Seats, } | { "type": "match_started" } | { "type": "match_abandoned" } | { "type": "match_stopped" } | { "type": "clock_warning", who: Person, seconds_left: number, } | { "type": "timed_out", who: Person,
/**
 * Telegram was failing, so it is no miss.
 */
outage?: boolean, } | { "type": "stand_in_began", who: Person, } | { "type": "stand_in_ended", who: Person, } | { "type": "connection_lost", who: Person, seconds_left: number, } | { "type": "connection_restored", who: Person, } | { "type": "excluded", who: Person, reason: ExclusionReason, } | { "type": "round_began", round: number, is_final: boolean, } | { "type": "champion", who: Person, } | { "type": "restart_announced", minutes: number, } | { "type": "erased", member: MemberId, };

export type RoomInfo = { code: RoomCode, name: string | null, game: GameId, options: Options, phase: Phase, clock: ClockKind,
/**
 * The time for a move, unless the clock is off.
 */
seconds: number, after_match: AfterMatch,
/**
 * How many players the room takes, bots included.
 */
capacity: number,
/**
 * 0, which is nobody, at a tournament's table.
 */
host: MemberId,
/**
 * The players, in the order of taking a seat.
 */
members: Array<Member>,
/**
 * Who waits for a seat, in order. They are spectators until then, and one of them may be the host.
 */
queue: Array<Person>, spectators: Spectators,
/**
 * Who was kicked, and can be readmitted.
 */
removed: Array<Person>,
/**
 * Who was dealt into the running or finished match, by seat. Empty in the lobby.
 */
seats: Array<SeatInfo>,
/**
 * Who asked the host to start and has had no answer.
 */
start_requested_by: MemberId | null,
/**
 * Whether the running match is rated for anyone, as it stands.
 */
rated: boolean, paused: boolean, paused_by: Person | null,
/**
 * The host wants to stop a rated match, and these players have yet to agree. Otherwise empty.
 */
stop_awaits: Array<MemberId>,
/**
 * Matches finished in this room.
 */
matches: number,
/**
 * The evening's table over all games, best first. Empty until a match has finished.
 */
evening: Array<Tally>,
/**
 * Whether newcomers are refused.
 */
locked: boolean,
/**
 * Whether the last-placed give way to the queue after each match.
 */
rotate: boolean,
/**
 * Whether spectators and big screens are let in.
 */
watching: boolean,
/**
 * Set in a tournament's hall, whose `phase` stays `lobby`.
 */
tournament?: TournamentInfo,
/**
 * Set at a tournament's table.
 */
fixture?: Fixture, };

/**
 * `GET /api/rooms/{code}`
 */
export type RoomPage = { invite: Invite,
/**
 * The code with which a limit would refuse one more socket, which a browser is not told.
 */
socket_refusal: string | null, code: RoomCode, name: string | null, game: GameId, options: Options, phase: Phase, capacity: number, host: Person, members: Array<Person>, spectators: number,
/**
 * How many wait for a seat.
 */
waiting: number,
/**
 * Null unless the caller is a member, and so may open the socket.
 */
you: You | null,
/**
 * The code with which joining as a player would be refused.
 */
seat_refusal: string | null,
/**
 * Whether spectators and big screens are let in.
 */
watching: boolean, tournament: TournamentInfo | null, fixture: Fixture | null, };

export type RoundInfo = { tables: Array<TableInfo>,
/**
 * Who had no opponent, and counts as a winner.
 */
bye: MemberId | null,
/**
 * Whether this is a knockout's one remaining table.
 */
is_final: boolean, };

export type Scene = {
/**
 * In a game of phases, the present one: "Night 2". At the end, the outcome: "The town wins".
 */
title?: Phrase, backdrop?: Backdrop,
/**
 * What is going on, for everyone: "Ann is defending". `None` once nobody is awaited.
 */
headline?: Phrase,
/**
 * What the viewer can do now, in a short sentence: "Beat 7♣, or take."
 */
prompt?: Phrase,
/**
 * More about the prompt, where there is room for it.
 */
detail?: Phrase,
/**
 * Something urgent for the viewer, whoever's turn it is.
 */
warning?: Phrase,
/**
 * Nothing else in the scene, and no event's words, may give it away to a neighbour.
 */
secret?: Secret,
/**
 * How a finished match went, a sentence or two to each part of it.
 */
story?: Array<Phrase>,
/**
 * By seat. It may be empty where there is nothing to note.
 */
seats: Array<SeatNote>,
/**
 * From the top of the table down.
 */
zones: Array<Zone>,
/**
 * Every listed action and input has one.
 */
controls: Array<ControlGroup>, };

/**
 * Counted from 0, clockwise, and never renumbered within a match.
 */
export type Seat = number;

export type SeatInfo = { status: SeatStatus, id: MemberId,
/**
 * Unique in the room: names that look alike get a number. A bot's is in English; translate it from `bot`.
 */
name: string, bot: Bot | null,
/**
 * Their account is gone, and `name` only says so.
 */
deleted?: boolean, };

export type SeatNote = { holding?: Holding,
/**
 * Their points so far, in a game that is played to a score.
 */
score?: number,
/**
 * A word or two about now: "attacks".
 */
tag?: Phrase,
/**
 * The tag must not be missed.
 */
loud?: boolean,
/**
 * They have finished, and the others may be playing on.
 */
out?: boolean, place?: number,
/**
 * Beside their name in the final ranking: "the fool".
 */
verdict?: Phrase, };

export type SeatStatus = "playing" | "stand_in" | "excluded";

/**
 * A set of seats, written as a list in rising order.
 */
export type Seats = Array<number>;

/**
 * What the viewer is, or alone knows. It is shown on request, and can be hidden again.
 */
export type Secret = { art: Art,
/**
 * "You are the doctor."
 */
title: Phrase,
/**
 * The most needed first, since not every channel has room for all.
 */
lines: Array<Phrase>, };

export type ServerMessage = { "type": "state" } & State | { "type": "done", id: CommandId, version: number, } | { "type": "refused", id: CommandId | null, code: string, message: string, } | { "type": "pong" } | { "type": "closed", reason: CloseReason, };

/**
 * What is left out stays as it is.
 */
export type Settings = { options?: { [key in string]: string }, clock?: ClockKind,
/**
 * The time for a move, from 10 to 300. Until it is set, it follows `clock`.
 */
seconds?: number, after_match?: AfterMatch, capacity?: number,
/**
 * `true` makes `capacity` follow the game again.
 */
all_seats?: boolean,
/**
 * Whether spectators and big screens are let in. `false` also sends away those who are here.
 */
watching?: boolean,
/**
 * Whether newcomers are refused.
 */
locked?: boolean,
/**
 * Whether the last-placed give way to the queue after each match.
 */
rotate?: boolean,
/**
 * On a new room, even `{}` makes it a tournament.
 */
tournament?: TournamentSettings, };

export type Spectators = { count: number,
/**
 * A few of them, so that a crowd costs no more than a handful. Those in the queue come last.
 */
some: Array<Person>,
/**
 * The latest few who have closed the page without leaving. They are not in `count`.
 */
away: Array<Person>,
/**
 * Big screens that show the room. They are not in `count`.
 */
screens: number, };

export type SpyAction = { "type": "ready" } | { "type": "vote", seat: Seat, } | { "type": "pass" } | { "type": "guess", place: SpyPlace, };

export type SpyEvent = { "type": "began", seats: number, places: Array<SpyPlace>, first: Seat, } | { "type": "dealt", seat: Seat, place: SpyPlace | null, } | { "type": "readied", seat: Seat, } | { "type": "vote_began" } | { "type": "voted" } & SpyVote | { "type": "counted", voted: number, } | { "type": "vote_ended", votes: Array<SpyVote>, caught: Seat | null, } | { "type": "removed", seat: Seat, } | { "type": "ended", spy: Seat, place: SpyPlace, outcome: SpyOutcome, };

export type SpyOutcome = { "type": "right_guess" } | { "type": "not_caught" } | { "type": "wrong_guess", place: SpyPlace, } | { "type": "no_guess" } | { "type": "spy_left" } | { "type": "too_few" };

export type SpyPhase = "questions" | "vote" | "guess" | "over";

/**
 * A place's id, such as `airport`.
 */
export type SpyPlace = string;

export type SpyView = {
/**
 * Null for the spy and for spectators, until the match is over.
 */
place: SpyPlace | null,
/**
 * Null for all but the spy, until they are caught or the match is over.
 */
spy: Seat | null,
/**
 * The place is one of these.
 */
places: Array<SpyPlace>,
/**
 * By seat: whether they are still in the match.
 */
present: Array<boolean>,
/**
 * Who asks first.
 */
first: Seat | null, phase: SpyPhase,
/**
 * Who has asked for the vote.
 */
ready: Seats,
/**
 * How many have voted.
 */
voted: number,
/**
 * The viewer's own until the vote ends, and then everyone's.
 */
votes: Array<SpyVote>, outcome: SpyOutcome | null, };

/**
 * `seat` is null for no vote.
 */
export type SpyVote = { by: Seat, seat: Seat | null, };

export type Stage = "entry" | "round" | "break" | "over";

/**
 * The table as one viewer may know it.
 */
export type State = {
/**
 * Never falls. It stays the same when only presence changed.
 */
version: number,
/**
 * Left out when it has not changed on this connection.
 */
room?: RoomInfo,
/**
 * Left out when it has not changed on this connection. Comes with `room`.
 */
you?: You, turn: number,
/**
 * Whether the match waits for this viewer.
 */
awaited: boolean,
/**
 * The first of `awaiting_seats`.
 */
awaiting: Seat | null,
/**
 * Every seat that the match waits for. In a secret vote, those who have voted stay in it.
 */
awaiting_seats: Seats,
/**
 * The phase limit, or the viewer's own clock, or else the one that ends first. Null if none runs.
 */
clock: ClockInfo | null,
/**
 * How long the others must still wait for the host. After a request to start, someone else is
 * then host. In a pause, any player may then resume.
 */
host_clock?: ClockInfo,
/**
 * Null in the lobby.
 */
view: GameView | null, actions: Array<GameAction>,
/**
 * The moves that take text.
 */
inputs: Array<TextInput>,
/**
 * Whom the viewer may talk to now. Left out when that is `all` alone, as it usually is.
 */
can_say?: Array<Listeners>,
/**
 * All since this connection's last state, unless `gap` is set.
 */
events: Array<Event>,
/**
 * Set on connecting and after falling far behind: `events` is then recent history, not news.
 */
gap?: boolean,
/**
 * The ranking of a finished match, best first. Excluded players are not in it, so it is empty
 * if everyone forfeited.
 */
result?: Array<Placing>,
/**
 * Set when a match ended with all sides in place 1. Nobody has won it.
 */
draw?: boolean,
/**
 * What a finished match did to the ratings. Left out if it was not rated.
 */
ratings?: Array<RatingChange>,
/**
 * For whom a finished match was not rated, and why.
 */
unrated?: Array<UnratedSeat>, described?: Description, };

export type TableInfo = {
/**
 * Join it as a spectator to watch.
 */
code: RoomCode, finished: boolean, seats: Array<TableSeat>, };

export type TableSeat = { member: MemberId,
/**
 * Null until the table finishes, and for one who left it, was excluded or never came.
 */
place: number | null, points: number,
/**
 * Whether they went through to a knockout's next round, or won its final.
 */
through: boolean, };

/**
 * A row of the evening's table.
 */
export type Tally = { wins: number,
/**
 * How often they were the fool in Durak.
 */
fools: number, id: MemberId,
/**
 * Unique in the room: names that look alike get a number. A bot's is in English; translate it from `bot`.
 */
name: string, bot: Bot | null,
/**
 * Their account is gone, and `name` only says so.
 */
deleted?: boolean, };

export type TelegramInvite = {
/**
 * Joins the room in a private chat with the bot.
 */
url: string,
/**
 * Adds the bot to a group and posts the room's table there.
 */
group_url: string, };

/**
 * The reply to `POST /api/rooms/{code}/telegram`: a single-use link that opens the bot as the caller.
 */
export type TelegramLink = { url: string,
/**
 * The link as a QR code in a `data:` URL, so that its secret is in no request.
 */
qr: string, };

export type TextAction = { type: string, };

/**
 * A move that takes text. Put the text into that `field` of `action`, and `act`.
 */
export type TextInput = { action: TextAction, field: string,
/**
 * In characters as a reader counts them.
 */
max: number, };

/**
 * An event as one sentence.
 */
export type Told = { phrase: Phrase, kind?: ToldAs, };

export type ToldAs = "plain" | "new_hand" | "own_detail" | "verdict" | "progress";

export type Tone = "plain" | "lit" | "dim" | "marked";

/**
 * `GET /api/me/totals`
 */
export type Totals = {
/**
 * Every game of the catalog.
 */
games: Array<GameTotal>, };

export type TournamentInfo = { plan: Plan, stage: Stage,
/**
 * Those begun so far. Only the last can be unfinished.
 */
rounds: Array<RoundInfo>,
/**
 * Every entrant, best first. Empty until the start, when the entrants are the room's `members`.
 */
standings: Array<Entrant>,
/**
 * The first in the final standings, unless nobody stayed and played.
 */
champion: MemberId | null, };

/**
 * What is left out stays as it is.
 */
export type TournamentSettings = { format?: Format, table_size?: number,
/**
 * Counts in the `points` format only.
 */
rounds?: number, };

export type UnoAction = { "type": "play", card: UnoCard, uno?: boolean, } | { "type": "draw" } | { "type": "draw_all" } | { "type": "pass" } | { "type": "colour", colour: UnoColour, } | { "type": "swap", seat: Seat, } | { "type": "accept" } | { "type": "challenge" } | { "type": "uno" };

/**
 * A colour and a face, as in `yellow_7`, `red_skip`, `red_reverse` and `red_+2`; or a black card.
 */
export type UnoCard = `${"red" | "yellow" | "green" | "blue"}_${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "skip" | "reverse" | "+2"}` | "wild" | "wild_+4";

export type UnoColour = "red" | "yellow" | "green" | "blue";

export type UnoDecision = { "type": "play" } | { "type": "drawn" } | { "type": "stack" } | { "type": "colour" } | { "type": "swap" } | { "type": "challenge", by: Seat, on: UnoColour, };

/**
 * Why cards were drawn.
 */
export type UnoDrawCause = "turn" | "penalty";

export type UnoEvent = { "type": "began", seats: number, cards: number, deck: number, top: UnoCard, opener: Seat, rules: UnoHouseRules, } | { "type": "dealt", seat: Seat, cards: Array<UnoCard>, } | { "type": "turn", seat: Seat, decision: UnoDecision, called: Array<Seat>, exposed: Seat | null, stack?: number, } | { "type": "played", seat: Seat, card: UnoCard, jumped_in: boolean, } | { "type": "colour_named", seat: Seat, colour: UnoColour, } | { "type": "received", seat: Seat, cards: Array<UnoCard>, } | { "type": "drew", seat: Seat, count: number, cause: UnoDrawCause, } | { "type": "reshuffled", deck: number, } | { "type": "passed", seat: Seat, } | { "type": "skipped", seat: Seat, } | { "type": "reversed", clockwise: boolean, } | { "type": "swapped", seat: Seat, with: Seat, } | { "type": "rotated", clockwise: boolean, cards: Array<number>, } | { "type": "accepted", seat: Seat, } | { "type": "challenged", seat: Seat, by: Seat, bluff: boolean, } | { "type": "called", seat: Seat, } | { "type": "caught", seat: Seat, by: Seat, } | { "type": "removed", seat: Seat, } | { "type": "went_out", seat: Seat, place: number, } | { "type": "deal_won", seat: Seat, points: number, score: number, } | { "type": "redealt", cards: number, deck: number, top: UnoCard, opener: Seat, } | { "type": "ended", winner: Seat, ranking: Array<Placing>, points: Array<number | null>, };

/**
 * When the match ends.
 */
export type UnoGoal = "round" | "places" | "200" | "500";

export type UnoHouseRules = { seven_zero: boolean, jump_in: boolean, challenge: boolean,
/**
 * A turn draws one card at most.
 */
draw_one: boolean,
/**
 * That card may be drawn by choice, and is then played or kept.
 */
draw_free?: boolean, stacking?: UnoStacking, goal?: UnoGoal, };

export type UnoPlayer = { cards: number, excluded: boolean,
/**
 * Set on going out, and at the end for all who were not excluded.
 */
place: number | null,
/**
 * What the hand counts for. Set at the end.
 */
points: number | null,
/**
 * In a game to points, what their deals have won so far.
 */
score?: number, };

/**
 * What may be laid on a penalty to pass it on.
 */
export type UnoStacking = "off" | "same" | "any";

export type UnoView = {
/**
 * The viewer's cards by colour and face, black ones last. A spectator has none.
 */
hand?: Array<UnoCard>,
/**
 * The top of the play pile.
 */
top: UnoCard,
/**
 * The colour in force. Null on a black card whose colour is not named yet.
 */
colour: UnoColour | null,
/**
 * Whether play goes towards higher seats.
 */
clockwise: boolean,
/**
 * Cards in the draw pile.
 */
deck: number,
/**
 * Cards in the play pile, the top one included.
 */
pile: number,
/**
 * By seat.
 */
players: Array<UnoPlayer>,
/**
 * The awaited player, or at the end the winner.
 */
current: Seat,
/**
 * What `current` has to decide. Null once the match is over.
 */
decision: UnoDecision | null,
/**
 * Whose call of "uno" stands, be it on one card or early, on two.
 */
called: Array<Seat>,
/**
 * Who can be caught now. Noticing is the game, so remind nobody but that player.
 */
exposed: Seat | null,
/**
 * With stacking, the cards that `current` draws unless they add to it.
 */
stack?: number,
/**
 * In a game to points, how many deals have been played out.
 */
deals?: number, rules: UnoHouseRules, };

export type Unrated = "bots" | "guest" | "removed" | "remover" | "stand_in" | "outage" | "absent" | "no_opponent" | "broken_team";

/**
 * A person whose rating a finished match could not move, or could not raise.
 */
export type UnratedSeat = { seat: Seat, reason: Unrated, };

export type User = { id: number, name: string, lang: Lang, };

/**
 * `PATCH /api/owner/users/{id}`
 */
export type UserChange = { name?: string, banned?: boolean, may_host?: boolean, };

/**
 * `POST /api/owner/search`
 */
export type UserSearch = {
/**
 * Part of a name or an email, a Telegram id, or `#` and a user's id.
 */
text: string, };

export type You = { member: MemberId,
/**
 * The viewer's place in `room.seats`, excluded or not.
 */
seat: Seat | null,
/**
 * Whether the viewer is missing from `room.members`.
 */
spectator: boolean,
/**
 * The room to go to now, without leaving this one: a tournament's table, or back to its hall.
 */
go_to?: RoomCode, };

/**
 * A `label` names its zone in one word, for the console and for screen readers.
 */
export type Zone = { "type": "grid", label: Phrase, columns: number,
/**
 * Whether the rows and columns are numbered.
 */
rulers: boolean,
/**
 * Row by row.
 */
cells: Array<Piece>,
/**
 * The indexes of cells that make a straight line, in order.
 */
line: Array<number>, } | { "type": "row", label: Phrase,
/**
 * Written above it where it is drawn.
 */
title?: Phrase,
/**
 * It goes in a narrow column beside the main zone.
 */
aside?: boolean, pieces: Array<Piece>, } | { "type": "hand", pieces: Array<Piece>, } | { "type": "spread", label: Phrase, hands: Array<OpenHand>, } | { "type": "order", seats: Seats, clockwise: boolean, } | { "type": "text", text: Phrase, };
