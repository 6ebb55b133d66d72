// A reverse proxy on loopback that serves the server under a sub-path.

import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";

function headOf({ method, headers }: IncomingMessage, path: string): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
  return [`${String(method)} ${path} HTTP/1.1`, ...lines, "", ""].join("\r\n");
}

export async function startProxy(target: string, prefix: string) {
  const { hostname: host, port } = new URL(target);
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const proxy = {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}${prefix}`,
    /** Off, it drops the Upgrade header, as nginx does unless told otherwise. */
    passesUpgrades: true,
    /** Requests for anything outside the sub-path. */
    strays: [] as string[],
    close() {
      listener.close();
      listener.closeAllConnections();
    },
  };

  function pathOf({ url = "" }: IncomingMessage): string {
    if (!url.startsWith(`${prefix}/`)) proxy.strays.push(url);
    return url.slice(prefix.length);
  }

  listener.on("request", (asked, answer) => {
    const { method, headers } = asked;
    const onward = request({ host, port, method, headers, path: pathOf(asked) }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    asked.pipe(onward).on("error", () => answer.destroy());
  });

  listener.on("upgrade", (asked, socket) => {
    if (!proxy.passesUpgrades) {
      delete asked.headers.upgrade;
      asked.headers.connection = "close";
    }
    const onward = connect(Number(port), host);
    onward.write(headOf(asked, pathOf(asked)));
    pipeline(socket, onward, socket, () => onward.destroy());
  });
  return proxy;
}
