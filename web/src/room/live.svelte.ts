// A room as this tab knows it, kept current by its link.

import { toast } from "../app/toast.svelte";
import { t } from "../app/words.svelte";
import { api } from "../net/api";
import { Link } from "../net/link";
import { limitIn } from "../net/refusals";
import { ApiError } from "../net/request";
import type { CloseReason, Command, GameId, Member, State, You } from "../protocol";
import { pressedControl } from "../ui/tapGuard";
import { isTelltale } from "./discretion";
import { type Frame, frameOf } from "./frame";
import { type Entry, extendLog, hasNewTalk } from "./log";

/** One refusal may be a server that was just starting; this many in a row are a proxy's doing. */
const REFUSALS_TO_BLAME_A_PROXY = 3;

/** The latest state, with the parts that the server sends only when they change filled in. */
export interface Snapshot extends Frame {
  you: You;
  /** The viewer among the players; missing for a spectator. */
  me?: Member;
  hosting: boolean;
  /** The viewer's place in the queue, from 1; 0 if they are not in it. */
  place: number;
}

/** A call of "uno" goes beside a move, not in its place. */
function isMove(command: Command): boolean {
  return command.type === "act" && command.action.type !== "uno";
}

export class LiveRoom {
  now = $state.raw<Snapshot>();
  log = $state.raw<Entry[]>([]);
  connection = $state<"connecting" | "online" | "lost">("connecting");
  /** Why the server's socket cannot be had, if that is more than a lost connection. */
  obstacle = $state<string>();
  closed = $state<CloseReason>();
  /** Whether a move waits for the server's answer. */
  moving = $state(false);
  /** Whether somebody else has spoken since the talk was last in sight. */
  unread = $state(false);

  readonly #code: string;
  readonly #link: Link;
  readonly #onStranger: () => void;
  #refusals = 0;
  #wantsGames = false;
  /** Why the latest refused command was refused. */
  #complaint?: string;

  /** `onStranger` is called if the server no longer knows the user as a member. */
  constructor(code: string, onStranger: () => void) {
    this.#code = code;
    this.#onStranger = onStranger;
    this.#link = new Link({
      open: () => api.openSocket(code),
      onState: (state) => {
        this.#adopt(state);
      },
      onLost: (refused) => {
        if (this.connection === "online") this.connection = "lost";
        if (refused) void this.#findOutWhy();
      },
      onClosed: (reason) => (this.closed = reason),
    });
    void this.#link.send({ type: "activate" });
  }

  /** When the server was last heard, on the scale of `performance.now()`. */
  get heardAt(): number {
    return this.#link.heardAt;
  }

  /**
   * Resolves with whether it was done. Until then the control that was pressed is marked as busy.
   * A refusal is shown to the user, until their next move at the latest. A move takes the place
   * of one that is still waiting, unless it goes `alongside`. Offline it always does, since the
   * player cannot see the table.
   */
  async send(command: Command, alongside = false): Promise<boolean> {
    const repeated = JSON.stringify(command) === JSON.stringify(this.#link.unanswered.at(-1));
    if (repeated && command.type !== "add_bot") return false;
    if (isMove(command)) {
      if (!alongside || this.connection !== "online") this.cancelMove();
      this.moving = true;
      toast.withdraw(this.#complaint);
    }
    const control = pressedControl();
    control?.setAttribute("aria-busy", "true");
    const outcome = await this.#link.send(command);
    control?.removeAttribute("aria-busy");
    this.moving = this.#link.unanswered.some(isMove);
    if (typeof outcome === "object") toast.show((this.#complaint = outcome.message));
    return outcome === "done";
  }

  /** Stops sending any command of this type that has had no answer. */
  cancel(type: Command["type"]) {
    this.#link.withdraw((command) => command.type === type);
  }

  cancelMove() {
    this.#link.withdraw(isMove);
  }

  /** Goes from a result to the lobby, to choose another game there. */
  async changeGame(game: GameId) {
    this.#wantsGames = true;
    if (!(await this.send({ type: "choose_game", game }))) this.#wantsGames = false;
  }

  /** Whether the lobby that is opening was asked for by `changeGame`. */
  takeWishForGames(): boolean {
    const wanted = this.#wantsGames;
    this.#wantsGames = false;
    return wanted;
  }

  reconnect() {
    this.#link.reconnect();
  }

  close() {
    this.#link.close();
  }

  #adopt(state: State) {
    const before = this.now;
    const room = state.room ?? before?.room;
    const you = state.you ?? before?.you;
    if (!room || !you) return;
    this.connection = "online";
    this.obstacle = undefined;
    this.#refusals = 0;
    const log = extendLog(this.log, state, before?.room.seats ?? [], room.seats);
    const heard = log.filter(({ event }) => !isTelltale(event, state.described));
    if (before && hasNewTalk(this.log, heard, you.member)) this.unread = true;
    this.log = log;
    for (const event of state.gap ? [] : state.events) {
      // A lobby or a result may have the log out of sight.
      if ("minutes" in event) toast.show(t("event-restart_announced", { minutes: event.minutes }));
    }
    this.now = {
      ...frameOf(state, room),
      you,
      me: room.members.find(({ id }) => id === you.member),
      hosting: room.host === you.member,
      place: room.queue.findIndex(({ id }) => id === you.member) + 1,
    };
  }

  /** The room may have closed on its last move, and then the history has the result. */
  async #acceptClosing() {
    const last = this.now;
    if (last?.room.phase === "playing") {
      const missed = await import("./missedResult").catch(() => undefined);
      const ended = await missed?.findResult(last);
      if (ended === "unreachable") return;
      this.now = ended ?? this.now;
    }
    this.close();
    this.closed = "room_closed";
  }

  /** A browser does not say why a socket was refused, but the room's page does. */
  async #findOutWhy() {
    const page = await api.room(this.#code).catch((error: unknown) => error as ApiError);
    if (this.connection === "online") return;
    const limit = limitIn(page);
    this.#link.patient = limit !== undefined;
    if (page instanceof ApiError) {
      this.#refusals = 0;
      this.connection = "lost";
      this.obstacle = limit;
      if (page.code === "room_not_found") await this.#acceptClosing();
      if (page.code === "banned") {
        this.close();
        this.closed = page.code;
      }
    } else if (!page.you) {
      this.close();
      this.#onStranger();
    } else if (limit) {
      this.obstacle = limit;
    } else if (++this.#refusals >= REFUSALS_TO_BLAME_A_PROXY) {
      this.obstacle = t("web-socket-blocked");
    }
  }
}
