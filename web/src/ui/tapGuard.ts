// One tap does one thing: the second half of a double tap never reaches the page.
//
// Two marks let a control take it all the same. `data-repeats` is for one that is meant to be
// pressed again and again, and `data-urgent` for a race against other players. A third,
// `data-series`, is for cards that are laid one after another: a quick tap on the next one counts.

/** A slow double tap takes 370 ms, and nobody reads a new screen and answers it sooner than this. */
const DOUBLE_TAP_MS = 450;
/** How far the finger strays between the two taps, in pixels. */
const STRAY = 48;
/** Less than the way from one card of a hand to the next. */
const STRAY_IN_SERIES = 20;
/** A pressed button sinks by 2 pixels, which is no move. */
const WOBBLE = 3;
const CONTROLS = "button, a, summary, dialog";

interface Press {
  click: MouseEvent;
  control: Element | null;
  /** Where the controls that could be pressed were. */
  places: Map<Element, DOMRect>;
}

let first: Press | undefined;

const isByKeyboard = (click: MouseEvent) => click.detail === 0;

function isSecondHalf(click: MouseEvent, control: Element, press: Press): boolean {
  // The events' own times, which a busy page does not stretch.
  if (click.timeStamp - press.click.timeStamp > DOUBLE_TAP_MS) return false;
  if (isByKeyboard(click) !== isByKeyboard(press.click)) return false;
  if (control.hasAttribute("data-urgent")) return false;
  if (control === press.control) return !control.hasAttribute("data-repeats");
  // No other key came between, so it was the page that moved the focus.
  if (isByKeyboard(click)) return true;

  const { clientX: x, clientY: y } = press.click;
  const stray = control.hasAttribute("data-series") ? STRAY_IN_SERIES : STRAY;
  if (Math.hypot(click.clientX - x, click.clientY - y) > stray) return false;
  const [before, now] = [press.places.get(control), control.getBoundingClientRect()];
  if (!before || Math.hypot(now.x - before.x, now.y - before.y) > WOBBLE) return true;
  // It has not moved, but it lay under the first control, as a card lies under its neighbour.
  return x >= before.left && x <= before.right && y >= before.top && y <= before.bottom;
}

function screenClick(click: MouseEvent) {
  const { target } = click;
  // A script's click is no tap, and a label passes its own on to its field.
  if (!click.isTrusted || !(target instanceof Element) || target.matches("input")) return;
  const control = target.closest(CONTROLS);
  if (first && control && isSecondHalf(click, control, first)) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  const controls = [...(target.closest("dialog") ?? document).querySelectorAll(CONTROLS)];
  first = {
    click,
    control,
    places: new Map(controls.map((it) => [it, it.getBoundingClientRect()])),
  };
}

function screenKey(press: KeyboardEvent) {
  if (press.key === "Enter") {
    if (press.repeat) press.preventDefault();
  } else if (press.key !== " ") {
    first = undefined;
  }
}

export function guardTaps() {
  addEventListener("click", screenClick, true);
  addEventListener("keydown", screenKey, true);
}

/** The control whose click is being handled at this moment. */
export function pressedControl(): Element | null {
  return first && first.click.eventPhase !== Event.NONE ? first.control : null;
}
