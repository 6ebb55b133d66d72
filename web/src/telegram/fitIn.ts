// What makes every page of the app behave as a part of Telegram.

import { runBackButton } from "./backButton.svelte";
import { openOutside, tellTelegram } from "./miniApp";

let fitted = false;

/** Telegram's views open no new tabs. */
function handLinkOver(click: MouseEvent) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  if (link?.target !== "_blank") return;
  click.preventDefault();
  openOutside(new URL(link.href));
}

export function fitIntoTelegram() {
  if (fitted) return;
  fitted = true;
  tellTelegram("web_app_ready", {});
  tellTelegram("web_app_expand", {});
  // A finger that slips on a card would otherwise pull the whole app down.
  tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  addEventListener("click", handLinkOver);
  runBackButton();
}
