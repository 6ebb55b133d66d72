// Whose a word is. Each owner has a sign, so colour never says it alone.

import type { Owner } from "../../protocol";

export const OWNERS: Record<Owner, { sign: string; fill: string }> = {
  red: { sign: "♥", fill: "#b92f12" },
  blue: { sign: "♦", fill: "#1a62b0" },
  nobody: { sign: "○", fill: "#6b6455" },
  trap: { sign: "✖", fill: "#171512" },
};
