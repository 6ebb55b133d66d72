// Shows all of a long list on a screen that nobody can scroll.

const PAGE_MS = 6000;
/** Pages overlap by more than a row, so that each row is whole on one of them. */
const OVERLAP = 48;

export const pageEvery = (ms: number) => (box: HTMLElement) => {
  const timer = setInterval(() => {
    const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
    box.scrollTop = atEnd ? 0 : box.scrollTop + Math.max(OVERLAP, box.clientHeight - OVERLAP);
  }, ms);
  return () => {
    clearInterval(timer);
  };
};

export const pageThrough = pageEvery(PAGE_MS);
