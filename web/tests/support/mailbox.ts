// A real SMTP server on loopback, which keeps every letter.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

import { expect } from "@playwright/test";
import { SMTPServer } from "smtp-server";

export interface Letter {
  to: string;
  text: string;
  link: string;
}

function bodyOf(message: string): string {
  const body = message.slice(message.indexOf("\r\n\r\n"));
  const encoding = /^Content-Transfer-Encoding: (\S+)/im.exec(message)?.[1];
  if (encoding === "base64") return Buffer.from(body, "base64").toString();
  if (encoding !== "quoted-printable") return body;
  return decodeURIComponent(body.replace(/=\r\n/g, "").replace(/%/g, "%25").replace(/=/g, "%"));
}

export async function startMailbox() {
  const unread: Letter[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      text(stream).then((message) => {
        const text = bodyOf(message);
        const link = /https?:\/\/\S+/.exec(text)?.[0] ?? "";
        if (mailbox.broken) done(new Error("Out of order"));
        else {
          unread.push({ to: envelope.rcptTo.map(({ address }) => address).join(), text, link });
          done();
        }
      }, done);
    },
  });
  // A server that is killed at the end of its test drops its connection.
  smtp.on("error", () => undefined);
  await once(smtp.listen(0, "127.0.0.1"), "listening");

  const mailbox = {
    flags: ["--smtp-url", `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`],
    /** Refuses every letter. */
    broken: false,
    /** Waits for the oldest unread letter. */
    async next(): Promise<Letter> {
      await expect.poll(() => unread.length).toBeGreaterThan(0);
      return unread.shift() as Letter;
    },
    close() {
      smtp.close();
    },
  };
  return mailbox;
}
