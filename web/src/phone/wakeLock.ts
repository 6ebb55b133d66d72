// Keeps the screen from going dark.

/** Returns the function that lets it sleep again. Over plain HTTP a browser has no such lock. */
export function stayAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;

  function release() {
    void held?.then((lock) => lock?.release());
    held = undefined;
  }

  function hold() {
    if (held || document.hidden || !("wakeLock" in navigator)) return;
    held = navigator.wakeLock.request("screen").catch(() => (held = undefined));
  }

  const ending = new AbortController();
  const { signal } = ending;
  // The browser takes the lock away from a hidden page.
  document.addEventListener(
    "visibilitychange",
    () => {
      (document.hidden ? release : hold)();
    },
    { signal },
  );
  // Safari may refuse it until the page is tapped.
  document.addEventListener("click", hold, { signal });
  hold();

  return () => {
    ending.abort();
    release();
  };
}
