// An OpenID Connect provider that behaves as Telegram's does, and can be told to misbehave.

import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";

import { listen, sendJson } from "./loopback.ts";
import { BOT_ID } from "./telegram.ts";

const SECRET = "client-secret";
const newKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 });
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

export interface Script {
  /** Over the claims of a valid token. */
  claims: Record<string, unknown>;
  /** Signs with a key that is not published. */
  forged?: boolean;
  /** Comes back in place of the state that the browser brought. */
  state?: string;
}

export async function startProvider() {
  const [own, strangers] = [newKey(), newKey()];
  const grants = new Map<string, URLSearchParams>();

  function idToken({ claims, forged }: Script): string {
    const now = Math.floor(Date.now() / 1000);
    const valid = { iss: url, aud: BOT_ID, sub: randomUUID(), iat: now, exp: now + 3600 };
    const signed = `${encode({ alg: "RS256", kid: "rsa" })}.${encode({ ...valid, ...claims })}`;
    const { privateKey } = forged ? strangers : own;
    return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
  }

  function isGranted(form: URLSearchParams, authorization?: string): boolean {
    const grant = grants.get(form.get("code") ?? "");
    grants.delete(form.get("code") ?? "");
    const challenge = createHash("sha256").update(form.get("code_verifier") ?? "");
    return (
      authorization === `Basic ${btoa(`${BOT_ID}:${SECRET}`)}` &&
      form.get("grant_type") === "authorization_code" &&
      grant?.get("client_id") === BOT_ID &&
      grant.get("response_type") === "code" &&
      grant.get("scope") === "openid profile" &&
      grant.get("redirect_uri") === form.get("redirect_uri") &&
      grant.get("code_challenge_method") === "S256" &&
      grant.get("code_challenge") === challenge.digest("base64url")
    );
  }

  const listener = await listen((asked, body, answer) => {
    const { pathname, searchParams } = new URL(asked.url ?? "", url);
    if (pathname === "/auth") {
      const [code, back] = [randomUUID(), new URL(searchParams.get("redirect_uri") ?? "")];
      grants.set(code, searchParams);
      back.searchParams.set("code", code);
      back.searchParams.set("state", provider.script.state ?? searchParams.get("state") ?? "");
      answer.writeHead(302, { Location: back.href }).end();
    } else if (pathname === "/token") {
      const granted = isGranted(new URLSearchParams(body), asked.headers.authorization);
      sendJson(
        answer,
        granted ? { id_token: idToken(provider.script) } : { error: "invalid_grant" },
      );
    } else if (pathname === "/.well-known/jwks.json") {
      // Telegram's set also has keys of kinds that few libraries know.
      const exotic = { kty: "EC", crv: "secp256k1", alg: "ES256K", kid: "ec", x: "AA", y: "AA" };
      const rsa = { ...own.publicKey.export({ format: "jwk" }), alg: "RS256", kid: "rsa" };
      sendJson(answer, { keys: [{ kty: "unheard-of", kid: "new" }, exotic, rsa] });
    } else answer.writeHead(404).end();
  });
  const url: string = listener.url;

  const provider: { script: Script; flags: string[]; close(): void } = {
    ...listener,
    script: { claims: {} },
    flags: ["--telegram-login-url", url, "--telegram-client-secret", SECRET],
  };
  return provider;
}
