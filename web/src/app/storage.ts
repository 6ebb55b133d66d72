// What this browser remembers. Storage may be switched off, and then nothing is remembered.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`igroteka:${key}`);
  } catch {
    return null;
  }
}

/** `null` forgets. */
export function remember(key: string, value: string | null) {
  try {
    if (value === null) localStorage.removeItem(`igroteka:${key}`);
    else localStorage.setItem(`igroteka:${key}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}
