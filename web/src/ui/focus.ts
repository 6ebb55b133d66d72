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
