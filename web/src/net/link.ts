// A room's socket that outlives its connections: it pings, reconnects and resends by itself.

import type { CloseReason, Command, ErrorBody, RoomInfo, ServerMessage, State } from "../protocol";
import { patched } from "./patch";

const BEAT_MS = 2500;
/** With the wait for the next ping, a dead link is noticed within 8 s. */
const ANSWER_MS = 5500;
/** Beats this far apart mean that the page was asleep. */
const ASLEEP_MS = 3 * BEAT_MS;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const PATIENT_RETRY_MS = 20_000;

export interface LinkOwner {
  open(): WebSocket;
  onState(state: State): void;
  /** The link is down and will be retried. `refused` means that it never came up. */
  onLost(refused: boolean): void;
  /** Final. */
  onClosed(reason: CloseReason): void;
}

/** `withdrawn` is no answer: the command is not sent again, though it may have arrived. */
export type Outcome = "done" | "withdrawn" | ErrorBody;

interface Unanswered {
  command: Command;
  /** Whether a beat has passed since it was last sent. */
  overdue: boolean;
  settle(outcome: Outcome): void;
}

export class Link {
  /** Set while a limit refuses the link, which quick retries would only add to. */
  patient = false;
  /** When the server was last heard, on the scale of `performance.now()`. */
  heardAt = 0;
  readonly #owner: LinkOwner;
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #listeners = new AbortController();
  /** `crypto.randomUUID` is missing on plain HTTP. */
  readonly #idPrefix = crypto.getRandomValues(new Uint32Array(3)).join("-");
  readonly #beats: number;
  #commands = 0;
  #socket?: WebSocket;
  /** The last that this connection was sent, which the next may be a patch of. */
  #room?: RoomInfo;
  #heard = false;
  #failures = 0;
  #lastBeat = Date.now();
  #slept = false;
  #answerTimer?: number;
  #retryTimer?: number;

  constructor(owner: LinkOwner) {
    this.#owner = owner;
    this.#beats = setInterval(this.#beat, BEAT_MS);
    const { signal } = this.#listeners;
    addEventListener("online", this.reconnect, { signal });
    addEventListener("offline", this.#lose, { signal });
    document.addEventListener("visibilitychange", this.#beat, { signal });
    this.reconnect();
  }

  /** The commands that have no answer yet, oldest first. */
  get unanswered(): Command[] {
    return [...this.#unanswered.values()].map(({ command }) => command);
  }

  /** Every resend carries the same id. */
  send(command: Command): Promise<Outcome> {
    const id = `${this.#idPrefix}-${++this.#commands}`;
    return new Promise((settle) => {
      this.#unanswered.set(id, { command, overdue: false, settle });
      this.#write({ id, ...command });
    });
  }

  withdraw(unwanted: (command: Command) => boolean) {
    for (const [id, { command }] of this.#unanswered) {
      if (unwanted(command)) this.#settle(id, "withdrawn");
    }
  }

  reconnect = () => {
    if (this.#listeners.signal.aborted) return;
    this.#hangUp();
    const socket = (this.#socket = this.#owner.open());
    this.#heard = this.#slept = false;
    this.#expectAnswer();
    socket.onopen = () => {
      for (const [id, waiting] of this.#unanswered) this.#resend(id, waiting);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#receive(JSON.parse(data) as ServerMessage);
    };
    socket.onclose = this.#lose;
  };

  close() {
    this.#listeners.abort();
    clearInterval(this.#beats);
    this.withdraw(() => true);
    this.#hangUp();
  }

  #receive(message: ServerMessage) {
    this.#heard = true;
    this.heardAt = performance.now();
    this.#stopExpecting();
    switch (message.type) {
      case "state":
        this.#failures = 0;
        this.patient = false;
        message.room ??= message.described?.room?.reduce(patched, this.#room) as RoomInfo;
        this.#room = message.room ?? this.#room;
        this.#owner.onState(message);
        break;
      case "done":
        this.#settle(message.id, "done");
        break;
      case "refused":
        // An unconfirmed command is settled by its resend.
        if (message.id !== null && message.code !== "unconfirmed")
          this.#settle(message.id, message);
        break;
      case "closed":
        this.close();
        this.#owner.onClosed(message.reason);
        break;
    }
  }

  #settle(id: string, outcome: Outcome) {
    this.#unanswered.get(id)?.settle(outcome);
    this.#unanswered.delete(id);
  }

  #beat = () => {
    this.#slept ||= Date.now() - this.#lastBeat > ASLEEP_MS;
    this.#lastBeat = Date.now();
    // States that queued up during the sleep carry clocks that are long out of date.
    if (this.#slept && !document.hidden) {
      this.reconnect();
    } else if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#write({ type: "ping" });
      this.#expectAnswer();
      for (const [id, waiting] of this.#unanswered) {
        if (waiting.overdue) this.#resend(id, waiting);
        else waiting.overdue = true;
      }
    }
  };

  #resend(id: string, waiting: Unanswered) {
    waiting.overdue = false;
    this.#write({ id, ...waiting.command });
  }

  #write(frame: object) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  #expectAnswer() {
    this.#answerTimer ??= setTimeout(this.#lose, ANSWER_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = undefined;
  }

  #lose = () => {
    this.#hangUp();
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    const pause = this.patient ? PATIENT_RETRY_MS : backoff;
    // The jitter keeps a restarted server from meeting all its clients at once.
    this.#retryTimer = setTimeout(this.reconnect, pause * (1 - Math.random() / 2));
    this.#owner.onLost(!this.#heard);
  };

  /** Lets go of the socket, so that nothing it does later matters. */
  #hangUp() {
    this.#stopExpecting();
    clearTimeout(this.#retryTimer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
