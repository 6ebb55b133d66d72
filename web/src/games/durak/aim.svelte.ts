// A defender's move that takes two taps: a card and then its place, or the transfer and then a card.

import type { DurakAction, DurakCard } from "../../protocol";
import { usesOf } from "./moves";

/** Create it while a component starts. It lets go by itself once the move is no longer on offer. */
export class Aim {
  #from = $state<DurakCard | "transfer">();
  readonly #actions: () => DurakAction[];
  readonly #send: (action: DurakAction) => void;

  constructor(actions: () => DurakAction[], send: (action: DurakAction) => void) {
    this.#actions = actions;
    this.#send = send;
    $effect.pre(() => {
      if (this.choices.length === 0) this.#from = undefined;
    });
  }

  /** The card that waits to be given a place. */
  get card(): DurakCard | undefined {
    return this.#from === "transfer" ? undefined : this.#from;
  }

  /** Whether a transfer waits to be given a card. */
  get transferring(): boolean {
    return this.#from === "transfer";
  }

  get transfers(): DurakAction[] {
    return this.#actions().filter(({ type }) => type === "transfer");
  }

  /** The moves that the second tap chooses from. None before the first. */
  get choices(): DurakAction[] {
    return this.transferring ? this.transfers : usesOf(this.card, this.#actions());
  }

  /** `otherwise` is sent for a card that has no use. */
  pickCard(card: DurakCard, otherwise: DurakAction) {
    const [transfer] = this.transferring ? usesOf(card, this.transfers) : [];
    const uses = transfer ? [transfer] : usesOf(card, this.#actions());
    if (card === this.card) this.cancel();
    else if (uses.length > 1) this.#from = card;
    else this.finish(uses[0] ?? otherwise);
  }

  pickTransfer() {
    const [own] = usesOf(this.card, this.transfers);
    const [first, second] = own ? [own] : this.transfers;
    if (this.transferring) this.cancel();
    // With a card in the air, the place must not send another one.
    else if (second || (this.card && !own)) this.#from = "transfer";
    else if (first) this.finish(first);
  }

  finish(action: DurakAction) {
    this.cancel();
    this.#send(action);
  }

  cancel() {
    this.#from = undefined;
  }
}
