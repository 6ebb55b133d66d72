// Playing from the keyboard.

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Whether a key is meant for the table, and not for a field, a dialog or the browser. */
export function isForTable({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return false;
  return !(target instanceof Element && target.closest("input, [role=log]"));
}

/** Arrows go round the buttons of a `data-arrows` group, and from elsewhere lead to a move. */
export function followArrow(press: KeyboardEvent) {
  const step = STEPS[press.key];
  if (!step || !isForTable(press)) return;
  const focused = document.activeElement;
  const buttons = [...(focused?.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
  const next =
    buttons.at((buttons.findIndex((button) => button === focused) + step) % buttons.length) ??
    document.querySelector<HTMLElement>("[data-arrows] [data-move]") ??
    document.querySelector<HTMLElement>("[data-arrows] button");
  if (!next) return;
  press.preventDefault();
  next.focus();
}
