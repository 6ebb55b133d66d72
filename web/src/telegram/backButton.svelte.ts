// Telegram's Back button, which on Android is also the system's.
//
// It leads up from a page, not back through the history, which a frame shares with Telegram itself.

import { router } from "../app/router.svelte";
import { hearTelegram, launch, tellTelegram } from "./miniApp";

const OPEN_DIALOG = "dialog[open]";

/** The room that the other pages were reached from. */
let room: string | null = null;

/** None on the first page and the front page, where Telegram shows Close instead. */
function pageAbove(): string | undefined {
  const { route } = router;
  if (route.page === "telegram" || route.page === "home") return undefined;
  if (route.page === "account" && route.path.startsWith("m/")) return "history";
  return route.page !== "room" && room ? `r/${room}` : ".";
}

/** Of several, only the uppermost can hold the focus. */
function topDialog(): HTMLDialogElement | undefined {
  const focused = document.activeElement?.closest<HTMLDialogElement>(OPEN_DIALOG);
  return focused ?? [...document.querySelectorAll<HTMLDialogElement>(OPEN_DIALOG)].at(-1);
}

function goBack() {
  const [dialog, above] = [topDialog(), pageAbove()];
  if (dialog) dialog.close();
  else if (above) router.go(above, "replaceState");
}

export function runBackButton() {
  let inDialog = $state(false);
  const dialogs = new MutationObserver(() => (inDialog = topDialog() !== undefined));
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });

  $effect.root(() => {
    $effect(() => {
      const { route } = router;
      if (route.page === "room") room = route.code;
      else if (route.page === "telegram") room = launch().code;
      else if (route.page === "home") room = null;
    });

    const visible = $derived(inDialog || pageAbove() !== undefined);
    $effect(() => {
      tellTelegram("web_app_setup_back_button", { is_visible: visible });
    });
  });

  hearTelegram((type) => {
    if (type === "back_button_pressed") goBack();
  });
}
