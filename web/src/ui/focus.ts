// Where the keyboard's focus goes when the page changes under it.

/** Attached to a heading, tells a screen reader that a new page has replaced the one in use. */
export function announcePage(heading: HTMLElement) {
  if (document.activeElement === document.body) heading.focus({ preventScroll: true });
}

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true));
addEventListener("pointerdown", () => (byKeyboard = false));

/**
 * Keeps a keyboard player on a legal move (`data-move`) as the table's controls come and go.
 * It leaves alone anyone who plays by touch or has gone elsewhere, such as to the table talk.
 */
export function followMoves(table: HTMLElement) {
  const follow = () => {
    const focused = document.activeElement;
    const spent = table.contains(focused) && focused?.matches("[aria-disabled=true]");
    if (byKeyboard && (focused === document.body || spent)) {
      table.querySelector<HTMLElement>("[data-move]")?.focus();
    }
  };
  const observer = new MutationObserver(follow);
  observer.observe(table, { subtree: true, childList: true, attributeFilter: ["data-move"] });
  follow();
  return () => {
    observer.disconnect();
  };
}
