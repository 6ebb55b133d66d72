// A tournament's hall reaches the web app as patches, and other clients whole.

import { WebSocket } from "ws";

import { patched } from "../src/net/patch.ts";
import type { RoomInfo, ServerMessage } from "../src/protocol.ts";
import { expect } from "./support/fixtures.ts";
import { SIXTEEN, test } from "./support/party.ts";

function watch(url: string) {
  const socket = new WebSocket(url.replace("http", "ws"));
  const seen = { room: undefined as RoomInfo | undefined, bytes: 0, socket };
  socket.on("message", (data: Buffer) => {
    const message = JSON.parse(data.toString()) as ServerMessage;
    if (message.type !== "state") return;
    seen.bytes += data.length;
    const patches = message.described?.room ?? [];
    seen.room = message.room ?? (patches.reduce(patched, seen.room) as RoomInfo);
  });
  return seen;
}

test("patches add up to the whole hall, in a fraction of the bytes", async ({ party, server }) => {
  const tournament = { format: "points", table_size: 2, rounds: 1 } as const;
  const hall = await party(SIXTEEN, { tournament, clock: "relaxed", capacity: 16 });
  const screen = `${server.url}/api/rooms/${hall.code}/screen`;
  const [whole, web] = [watch(screen), watch(`${screen}?describe=1`)];
  const expectAgreement = async (reached: (room?: RoomInfo) => boolean) => {
    await expect.poll(() => reached(whole.room)).toBe(true);
    await expect(() => {
      expect(web.room).toEqual(whole.room);
    }).toPass();
  };
  await expectAgreement((room) => room?.members.length === 16);

  await hall.send(hall.host, { type: "start" });
  for (const table of await hall.goToTables()) {
    const { code } = table;
    await table.finish();
    await expectAgreement(
      (room) => !!room?.tournament?.rounds[0]?.tables.some((it) => it.code === code && it.finished),
    );
  }

  await expectAgreement((room) => room?.tournament?.stage === "over");
  expect(web.bytes).toBeLessThan(whole.bytes / 2);
  for (const { socket } of [whole, web]) socket.terminate();
});
