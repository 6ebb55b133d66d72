// Right-to-left names inside left-to-right sentences.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a Hebrew or Arabic name from reordering the sentence around it. */
export function isolated(value: string | number) {
  return typeof value === "string" && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}
