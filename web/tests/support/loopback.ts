// An HTTP listener on loopback, for the services that tests stand in for.

import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export type Handler = (asked: IncomingMessage, body: string, answer: ServerResponse) => void;

export async function listen(handle: Handler) {
  const listener = createServer((asked, answer) => {
    text(asked).then(
      (body) => {
        handle(asked, body, answer);
      },
      () => answer.destroy(),
    );
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    close() {
      listener.close();
      listener.closeAllConnections();
    },
  };
}

export function sendJson(answer: ServerResponse, body: unknown) {
  answer.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}
