// The little of Telegram's Mini App protocol that the page needs, so that it loads no outside script.

declare global {
  interface Window {
    /** Set by Telegram's phone and desktop apps. Its web clients use a frame instead. */
    TelegramWebviewProxy?: { postEvent(type: string, data: string): void };
  }
}

/** The signed fields, and the room: from a private chat's button, or from a group's link. */
export function launch(): { initData: string; code: string | null } {
  const initData = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? "";
  const fromButton = new URLSearchParams(location.search).get("room");
  return { initData, code: fromButton ?? new URLSearchParams(initData).get("start_param") };
}

export function tellTelegram(eventType: "web_app_ready" | "web_app_expand") {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, "{}");
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData: {} }), "https://web.telegram.org");
  }
}
