// One person at one tab, doing what people do there.

import { expect, type Locator, type Page } from "@playwright/test";

export class Visitor {
  readonly name: string;
  readonly page: Page;
  readonly table: Locator;
  /** The controls for the moves that are on offer now. */
  readonly moves: Locator;
  readonly ranking: Locator;

  constructor(name: string, page: Page) {
    this.name = name;
    this.page = page;
    this.table = page.locator("[data-turn]");
    this.moves = page.locator("[data-move]");
    this.ranking = page.getByRole("list", { name: /^(Ranking|Итоги)$/ });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The member's tile in the lobby. */
  tile(name: string): Locator {
    return this.page.getByRole("listitem").getByRole("button").filter({ hasText: name });
  }

  /** A player at the table. */
  plate(name: string): Locator {
    const plates = this.table.getByRole("list", { name: "Players" }).getByRole("listitem");
    return plates.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** The replay of the latest match, from the history. */
  async openReplay() {
    await this.page.goto("history");
    await this.page.getByRole("link", { name: /Replay$/ }).click();
    await expect(this.page.getByRole("slider")).toBeVisible();
  }

  /** Call it before the page loads. The page's time then passes only when the test says so. */
  async stopClock() {
    await this.page.clock.install({ time: "2030-01-01" });
    await this.page.clock.pauseAt("2030-01-02");
  }

  /** Returns the room's address. */
  async createRoom(): Promise<string> {
    await this.page.goto("./");
    await this.#giveName();
    return this.page.url();
  }

  async join(room: string) {
    await this.page.goto(room);
    await this.#giveName();
  }

  async connected() {
    await expect(this.page.getByText(/^(Connected|На связи)$/)).toBeVisible();
  }

  async addBots(count: number) {
    for (let bot = 1; bot <= count; bot++) {
      await this.button("Add: Greedy bot").click();
      await expect(this.tile("Greedy bot")).toHaveCount(bot);
    }
  }

  async chooseGame(name: string) {
    await this.button(name).click();
    await expect(this.button(name)).toHaveAttribute("aria-pressed", "true");
  }

  async start() {
    await this.button(/^(Start the match|Начать партию)$/).click();
    await expect(this.table.getByRole("list").first()).toBeVisible();
  }

  /** Cuts or mends the browser's network. Tapped sockets go round it: see `Wire.cut`. */
  async setOffline(offline: boolean) {
    await this.page.context().setOffline(offline);
  }

  async turn(): Promise<number> {
    return Number(await this.table.getAttribute("data-turn"));
  }

  /** Makes a move, the first on offer unless told which, and waits to see its effect. */
  async move(control = this.moves.first()) {
    const before = await this.turn();
    // A card in a hand shows only its corner, which is inside every other control too.
    await control.click({ position: { x: 21, y: 22 } });
    await expect.poll(() => this.turn(), { intervals: [15] }).toBeGreaterThan(before);
  }

  /** Every cell of a dice_board table, by its owner's name. */
  board(): Promise<(string | null)[]> {
    const cells = this.table.locator("[role=cell][aria-label]");
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  }

  async #giveName() {
    const field = this.page.getByLabel(/Your name|Ваше имя/);
    await field.fill(this.name);
    await field.press("Enter");
    await this.connected();
  }
}

/** Seats everyone in a new room, with the first as its host. Returns the room's address. */
export async function gather(host: Visitor, ...guests: Visitor[]): Promise<string> {
  const room = await host.createRoom();
  for (const guest of guests) await guest.join(room);
  return room;
}

/** Whoever the match waits for, by their window's title; null once it is over. */
export async function awaitedOf(...players: Visitor[]): Promise<Visitor | null> {
  let found: Visitor | null | undefined;
  const look = async () => {
    for (const player of players) {
      const [awaited, over] = await player.page.evaluate(() => [
        document.title.startsWith("●") && document.querySelector("[data-move]") !== null,
        document.querySelector("main ol") !== null,
      ]);
      if (awaited || over) return (found = over ? null : player);
    }
  };
  await expect.poll(look, { intervals: [15] }).not.toBeUndefined();
  return found ?? null;
}

/** The awaited one of two players and then the other, in a match that cannot be over yet. */
export async function inTurn(first: Visitor, second: Visitor): Promise<[Visitor, Visitor]> {
  const awaited = await awaitedOf(first, second);
  expect(awaited).not.toBeNull();
  return awaited === first ? [first, second] : [second, first];
}

export async function playToTheEnd(...players: Visitor[]) {
  for (let next; (next = await awaitedOf(...players));) await next.move();
  for (const player of players) await expect(player.ranking).toBeVisible();
}
