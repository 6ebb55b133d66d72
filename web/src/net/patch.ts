// Applies the changes in which a tournament's hall is sent. The earlier value stays as it was.

import type { Patch } from "../protocol";

export function patched(old: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) {
    const items = old as unknown[];
    return patch.flatMap(([from, change]) =>
      typeof change === "number"
        ? items.slice(from, from + change)
        : [patched(items[from], change)],
    );
  }
  if ("$" in patch) return patch.$;
  const fields = { ...(old as Record<string, unknown>) };
  for (const [field, change] of Object.entries(patch))
    fields[field] = patched(fields[field], change);
  return fields;
}
