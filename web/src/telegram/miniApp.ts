// The little of Telegram's Mini App protocol that the page needs, so that it loads no outside script.

import { kept } from "../app/address";

interface Receiver {
  receiveEvent(type: string): void;
}

declare global {
  interface Window {
    /** Set by Telegram's phone and desktop apps. Its web clients use a frame instead. */
    TelegramWebviewProxy?: { postEvent(type: string, data: string): void };
    /** Called by the phone apps. */
    Telegram?: { WebView: Receiver };
    /** Called by the desktop app. */
    TelegramGameProxy?: Receiver;
  }
}

interface Requests {
  web_app_ready: object;
  web_app_expand: object;
  web_app_setup_back_button: { is_visible: boolean };
  web_app_setup_swipe_behavior: { allow_vertical_swipe: boolean };
  web_app_open_link: { url: string };
  web_app_open_tg_link: { path_full: string };
  web_app_request_file_download: { url: string; file_name: string };
}

const WEB_CLIENTS = "https://web.telegram.org";
const FIRST_VERSION = "6.0";
const DOWNLOADS_SINCE = 8;

/** The signed fields, and the room: from a private chat's button, or from a group's link. */
export function launch(): { initData: string; code: string | null; version: string } {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const initData = fragment.get("tgWebAppData") ?? "";
  const fromButton = new URLSearchParams(location.search).get("room");
  return {
    initData,
    code: fromButton ?? new URLSearchParams(initData).get("start_param"),
    version: fragment.get("tgWebAppVersion") || FIRST_VERSION,
  };
}

export function isMiniApp(): boolean {
  return kept().miniApp !== undefined;
}

export function tellTelegram<Type extends keyof Requests>(
  eventType: Type,
  eventData: Requests[Type],
) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENTS);
  }
}

/** There can be only one listener. */
export function hearTelegram(receiveEvent: (type: string) => void) {
  window.TelegramGameProxy = { receiveEvent };
  window.Telegram = { WebView: { receiveEvent } };
  addEventListener("message", ({ origin, data }: MessageEvent<unknown>) => {
    if (origin !== WEB_CLIENTS || typeof data !== "string") return;
    receiveEvent((JSON.parse(data) as { eventType: string }).eventType);
  });
}

export function openOutside({ href, host, pathname, search }: URL) {
  if (host === "t.me") tellTelegram("web_app_open_tg_link", { path_full: pathname + search });
  else tellTelegram("web_app_open_link", { url: href });
}

/** An older Telegram has no downloader, and leaves the file to the browser. */
export function downloadByTelegram(url: URL, name: string) {
  if (parseInt(kept().miniApp ?? FIRST_VERSION) < DOWNLOADS_SINCE) openOutside(url);
  else tellTelegram("web_app_request_file_download", { url: url.href, file_name: name });
}
