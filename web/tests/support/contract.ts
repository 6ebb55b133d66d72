// A client that checks all that it sends and gets against the server's own documents.

import { on, once } from "node:events";

import { expect } from "@playwright/test";
import { Ajv2020 } from "ajv/dist/2020.js";
import { WebSocket } from "ws";

import type { Command, ServerMessage } from "../../src/protocol.ts";

interface Described {
  content?: Record<string, { schema: object } | undefined>;
}

interface Operation {
  operationId: string;
  security: object[];
  requestBody?: Described;
  responses: Record<string, Described | undefined>;
}

interface Document {
  paths: Record<string, Record<string, Operation>>;
}

export interface Call {
  token?: string;
  body?: object;
  /** In place of the path's `{parameter}`. */
  at?: string | number;
  /** The status of the refusal that is expected. */
  refused?: number;
}

const JSON_TYPE = "application/json";

export class Contract {
  readonly operations: (Operation & { method: string; path: string })[];
  /** The ids of the operations that have succeeded. */
  readonly called = new Set<string>();
  /** Every frame that a socket has received. */
  readonly frames: ServerMessage[] = [];
  // The formats are only Rust's integer types, which come with their bounds.
  readonly #ajv = new Ajv2020({ validateFormats: false, strictTypes: false });
  readonly #url: string;

  static async of(url: string): Promise<Contract> {
    const read = async (name: string): Promise<unknown> =>
      (await fetch(`${url}/api/${name}.json`)).json();
    return new Contract(
      url,
      (await read("openapi")) as Document,
      (await read("websocket")) as object,
    );
  }

  private constructor(url: string, document: Document, frames: object) {
    this.#url = url;
    this.#ajv.addVocabulary(Object.keys(document));
    this.#ajv.addSchema(document, "openapi").addSchema(frames, "websocket");
    this.operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
    );
  }

  /** What is wrong with `value` by the schema at `address`, or nothing. */
  faults(address: string, value: unknown): string {
    return this.#ajv.validate(address, value) ? "" : this.#ajv.errorsText();
  }

  async call<Reply = unknown>(id: string, { token, body, at, refused }: Call = {}): Promise<Reply> {
    const { method, path, responses } = this.#operation(id);
    const check = (part: string[], value: unknown) => {
      const steps = ["paths", path, method, ...part, "content", JSON_TYPE, "schema"];
      const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/");
      expect(this.faults(`openapi#/${pointer}`, value), `${id}: ${JSON.stringify(value)}`).toBe("");
    };
    if (body) check(["requestBody"], body);
    const reply = await fetch(this.#address(id, at), {
      method: method.toUpperCase(),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      redirect: "manual",
    });
    const text = await reply.text();
    const [status] = refused ? [String(refused)] : Object.keys(responses);
    expect(String(reply.status), `${id}: ${text}`).toBe(status);

    const outcome = refused ? "default" : String(reply.status);
    const type = reply.headers.get("content-type")?.split(";")[0];
    expect(type, id).toBe(Object.keys(responses[outcome]?.content ?? {})[0]);
    if (!refused) this.called.add(id);
    const value: unknown = type === JSON_TYPE ? JSON.parse(text) : text;
    if (type === JSON_TYPE) check(["responses", outcome], value);
    return value as Reply;
  }

  async open(id: string, { token = "", at }: Call) {
    const socket = new WebSocket(this.#address(id, at).replace("http", "ws"), {
      headers: { authorization: `Bearer ${token}` },
    });
    const messages = on(socket, "message", { close: ["close"] });
    await once(socket, "open");
    this.called.add(id);
    const check = (kind: string, frame: unknown) => {
      const faults = this.faults(`websocket#/$defs/${kind}`, frame);
      if (faults) throw new Error(`${JSON.stringify(frame)} is no ${kind}: ${faults}`);
    };
    return {
      send(command: Command | { type: "ping" }) {
        const frame = { id: crypto.randomUUID(), ...command };
        check("ClientMessage", frame);
        socket.send(JSON.stringify(frame));
      },
      /** Reads until `isLast` says so. */
      until: async (isLast: (frame: ServerMessage) => boolean) => {
        for (;;) {
          const next = await messages.next();
          if (next.done) throw new Error("The socket closed");
          const frame = JSON.parse(String((next.value as [Buffer])[0])) as ServerMessage;
          check("ServerMessage", frame);
          this.frames.push(frame);
          if (isLast(frame)) return;
        }
      },
    };
  }

  #operation(id: string) {
    const operation = this.operations.find(({ operationId }) => operationId === id);
    if (!operation) throw new Error(`The document has no operation ${id}`);
    return operation;
  }

  #address(id: string, at: Call["at"]): string {
    return this.#url + this.#operation(id).path.replace(/\{\w+\}/, String(at));
  }
}
