// Boxes whose content may not fit.

/** Lets the keyboard reach a box, and so scroll it, while its content overflows. */
export function focusableIfOverflowing(box: HTMLElement) {
  const observer = new ResizeObserver(() => {
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
  for (const element of [box, ...box.children]) observer.observe(element);
  return () => {
    observer.disconnect();
  };
}
