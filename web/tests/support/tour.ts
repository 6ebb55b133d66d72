// Through every route and every game, with accounts, mail and Telegram.

import { expect } from "@playwright/test";

import type {
  Catalog,
  CatalogGame,
  Entered,
  History,
  Login,
  TelegramLink,
} from "../../src/protocol.ts";
import { PASSWORD } from "./accounts.ts";
import { chooser } from "./choices.ts";
import type { Contract } from "./contract.ts";
import type { Letter } from "./mailbox.ts";
import type { Server } from "./server.ts";
import { GROUP, type Telegram } from "./telegram.ts";

export const METRICS_TOKEN = "open-sesame";
const EMAIL = "ann.secretova@example.org";
const NEW_PASSWORD = "battery staple";
const REMARK = "between you and me";

const secretOf = (link: string) => link.slice(link.indexOf("#") + 1);

async function playOut(socket: Awaited<ReturnType<Contract["open"]>>) {
  const choose = chooser();
  await socket.until((frame) => {
    if (frame.type !== "state") return false;
    const moves = frame.actions.filter(({ type }) => type !== "uno");
    const action = frame.awaited && choose(moves);
    if (action) socket.send({ type: "act", turn: frame.turn, action });
    return frame.result !== undefined;
  });
}

export class Tour {
  /** All that was used on the way and is nobody else's business. */
  readonly secrets = [EMAIL, PASSWORD, NEW_PASSWORD, REMARK, METRICS_TOKEN];

  constructor(
    private readonly api: Contract,
    private readonly mailbox: { broken: boolean; next(): Promise<Letter> },
    private readonly bot: Telegram,
    private readonly server: Server,
  ) {}

  async take() {
    const { api } = this;
    const token = await this.#register();
    for (const game of (await api.call<Catalog>("getGames")).games) await this.#play(token, game);
    await this.#playTournament(token);
    for (const { id } of (await api.call<History>("getMyMatches", { token })).matches) {
      await api.call("getReplay", { token, at: id });
    }
    await api.call("changeMe", { token, body: { name: "Аня", lang: "ru", listed: true } });
    for (const id of ["getMe", "getAccount", "getMyTotals", "getMyRatings", "exportAccount"]) {
      await api.call(id, { token });
    }
    const { secret } = await api.call<{ secret: string }>("createExportLink", { token });
    await api.call("exportByLink", { at: this.#keep(secret) });
    await api.call("getLeaderboard", { token, at: "uno" });
    await this.#crossToTelegram(token);
    await this.#keepOrder(token);
    await this.#changePasswordsAndLeave(token);

    for (const id of ["getHealth", "getReadiness", "getOpenApi", "getWebSocketSchema"]) {
      await api.call(id);
    }
    await (await api.open("openPing", {})).until(({ type }) => type === "pong");
    await api.call("getMetrics", { token: METRICS_TOKEN });
  }

  #keep(secret: string): string {
    this.secrets.push(secret);
    return secret;
  }

  async #logIn(id: string, body: object, token?: string): Promise<string> {
    return this.#keep((await this.api.call<Login>(id, { body, token })).token);
  }

  async #mailedSecret(): Promise<string> {
    return this.#keep(secretOf((await this.mailbox.next()).link));
  }

  async #register(): Promise<string> {
    const [{ api }, body] = [this, { email: EMAIL, password: PASSWORD }];
    const token = await this.#logIn("createGuest", { name: "Ann" });
    await api.call("register", { token, body });
    await this.#mailedSecret();
    this.mailbox.broken = true;
    await api.call("sendVerification", { token, refused: 502 });
    this.mailbox.broken = false;
    await api.call("sendVerification", { token });
    await api.call("verify", { body: { secret: await this.#mailedSecret() } });
    await api.call("changeEmail", { token, body: { ...body, email: `new.${EMAIL}` } });
    await this.#mailedSecret();

    for (const answer of ["declineMerge", "mergeGuest"]) {
      const guest = await this.#logIn("createGuest", { name: "Guest", lang: "en" });
      await api.call("createRoom", { token: guest, body: {} });
      await api.call(answer, { token: await this.#logIn("logIn", body, guest) });
    }
    // An address typed into the wrong field.
    await api.call("joinRoom", { token, at: EMAIL, refused: 404 });
    return token;
  }

  async #play(token: string, { id: game, bots, min_players }: CatalogGame) {
    const { api } = this;
    const { code } = await api.call<Entered>("createRoom", { token, body: { game } });
    const at = this.#keep(code);
    await api.call("joinRoom", { token, at, body: { spectator: false } });
    await api.call("getInviteQr", { at });
    await api.call("getInvitePicture", { at });
    await api.call("continueInTelegram", { token, at });
    const [screen, socket] = [
      await api.open("openScreen", { at }),
      await api.open("openSocket", { token, at }),
    ];
    socket.send({ type: "ping" });
    socket.send({ type: "say", text: REMARK });
    socket.send({ type: "start" });
    // The start above must be refused before anyone else is seated.
    await socket.until(({ type }) => type === "refused");
    const friends = [];
    for (let seat = 1; seat < Math.max(3, min_players); seat++) {
      if (bots.length > 0) socket.send({ type: "add_bot", bot: seat % 2 ? "greedy" : "random" });
      else friends.push(await this.#seatFriend(at));
    }
    socket.send({ type: "start" });
    await Promise.all([socket, ...friends].map(playOut));
    for (const friend of friends) {
      friend.send({ type: "leave" });
      await friend.until(({ type }) => type === "closed");
    }
    await api.call("getRoom", { token, at });
    socket.send({ type: "leave" });
    for (const client of [socket, screen]) await client.until(({ type }) => type === "closed");
  }

  async #seatFriend(at: string) {
    const token = await this.#logIn("createGuest", { name: "Friend" });
    await this.api.call("joinRoom", { token, at, body: { spectator: false } });
    return this.api.open("openSocket", { token, at });
  }

  async #playTournament(token: string) {
    const { api } = this;
    const body = { tournament: { format: "points", rounds: 1 } };
    const { code: at } = await api.call<Entered>("createRoom", { token, body });
    const hall = await api.open("openSocket", { token, at });
    for (let bots = 0; bots < 3; bots++) hall.send({ type: "add_bot", bot: "random" });
    hall.send({ type: "start" });
    let table: string | undefined;
    await hall.until((frame) => frame.type === "state" && Boolean((table = frame.you?.go_to)));
    for (const code of [at, table]) await api.call("getRoom", { token, at: code });
    await playOut(await api.open("openSocket", { token, at: table }));
    await hall.until((frame) => frame.type === "state" && frame.room?.tournament?.stage === "over");
  }

  async #crossToTelegram(token: string) {
    const { api, bot } = this;
    const { url } = await api.call<TelegramLink>("linkTelegram", { token });
    await bot.say(
      `/start ${this.#keep(new URL(url).searchParams.get("start") ?? "")}`,
      /Yes, I am/,
    );
    const body = { secret: this.#keep(secretOf(await bot.say("/web", /http:[^\s"\\]+#[\w-]+/))) };
    await api.call("previewLink", { body });
    await this.#logIn("redeemLink", body);
    const launch = new URLSearchParams(bot.launchFragment().slice(1)).get("tgWebAppData") ?? "";
    const tim = await this.#logIn("logInToMiniApp", { init_data: this.#keep(launch) });
    await api.call("register", { token: tim, body: { email: `tim.${EMAIL}`, password: PASSWORD } });
    expect((await this.mailbox.next()).to).toBe(`tim.${EMAIL}`);
    await api.call("unlinkTelegram", { token: tim });
    await api.call("logOut", { token: tim, body: { everywhere: true } });
    for (const id of ["beginTelegramLogin", "finishTelegramLogin"]) await api.call(id);
  }

  async #keepOrder(token: string) {
    const { api } = this;
    this.server.grantOwner(EMAIL);
    const spammer = await api.call<Login>("createGuest", { body: { name: "Spammer" } });
    const { code: at } = await api.call<Entered>("createRoom", { token: spammer.token, body: {} });
    const socket = await api.open("openSocket", { token: spammer.token, at: this.#keep(at) });
    await api.call("announceRestart", { token, body: { minutes: 5 } });
    await api.call("getOverview", { token });
    await api.call("closeRoom", { token, at });
    await socket.until(({ type }) => type === "closed");
    await api.call("findUsers", { token, body: { text: EMAIL } });
    await api.call("changeUser", { token, at: spammer.user.id, body: { banned: true } });
    await this.bot.say("/help", /top/, GROUP);
    await api.call("changeGroup", { token, at: GROUP.id, body: { may_host: true } });
    await api.call("getOverview", { token });
  }

  async #changePasswordsAndLeave(token: string) {
    const { api } = this;
    await api.call("changePassword", {
      token,
      body: { current: PASSWORD, password: NEW_PASSWORD },
    });
    await api.call("logIn", { body: { email: EMAIL, password: PASSWORD }, refused: 401 });
    await api.call("requestReset", { body: { email: EMAIL } });
    const secret = await this.#mailedSecret();
    await api.call("checkReset", { body: { secret } });
    const again = await this.#logIn("resetPassword", { secret, password: PASSWORD });
    await api.call("deleteAccount", { token: again, body: { password: PASSWORD } });
  }
}
