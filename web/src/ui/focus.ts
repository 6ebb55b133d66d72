// Where the keyboard's focus goes when the page changes under it.

/** Whether the focus is nowhere, or on a move that is no longer on offer. */
function focusIsIdle(): boolean {
  return document.activeElement?.matches("body, [aria-disabled=true]") ?? true;
}

/** Attached to a heading, tells a screen reader that a new page has replaced the one in use. */
export function announcePage(heading: HTMLElement) {
  if (focusIsIdle()) heading.focus({ preventScroll: true });
}

let byKeyboard = false;
addEventListener("keydown", ({ target }) => {
  // A phone's keys come up only for a field, and go away with it.
  byKeyboard = !(target instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches);
});
addEventListener("pointerdown", () => (byKeyboard = false));

/**
 * Keeps a keyboard player on a legal move (`data-move`) as the table's controls come and go.
 * It leaves alone anyone who plays by touch or has gone elsewhere, such as to the table talk.
 */
export function followMoves(table: HTMLElement) {
  const follow = () => {
    if (byKeyboard && focusIsIdle()) table.querySelector<HTMLElement>("[data-move]")?.focus();
  };
  const observer = new MutationObserver(follow);
  observer.observe(table, { subtree: true, childList: true, attributeFilter: ["data-move"] });
  follow();
  return () => {
    observer.disconnect();
  };
}

/**
 * When the focused control vanishes from `region`, moves a keyboard player to the nearest button
 * that is left. One who arrives with no focus starts at the region's focusable heading.
 */
export function keepFocus(region: HTMLElement) {
  let around: EventTarget[] = [];
  const note = (event: Event) => (around = event.composedPath());
  const restore = () => {
    if (!byKeyboard || document.activeElement !== document.body) return;
    const nearest = around
      .filter((node) => node instanceof Element)
      .filter((node) => region.contains(node))
      .map((node) => node.querySelector<HTMLElement>("button:enabled"))
      .find(Boolean);
    (nearest ?? region.querySelector<HTMLElement>("h2[tabindex]"))?.focus({ preventScroll: true });
  };
  const observer = new MutationObserver(restore);
  observer.observe(region, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  region.addEventListener("focusin", note);
  restore();
  return () => {
    observer.disconnect();
    region.removeEventListener("focusin", note);
  };
}
