// Animation that steps aside for people who ask for less of it.

import { prefersReducedMotion } from "svelte/motion";

/** A duration, or none at all. */
export function ms(duration: number): number {
  return prefersReducedMotion.current || document.hidden ? 0 : duration;
}
