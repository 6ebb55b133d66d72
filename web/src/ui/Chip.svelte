<!-- A seat's mark. Each has its own shape, so colour never tells them apart alone. -->
<script lang="ts" module>
  import { t } from "../app/words.svelte";

  const PATHS = {
    circle: "M20 5a15 15 0 100 30 15 15 0 000-30z",
    square: "M7 7h26v26H7z",
    triangle: "M20 5l16 28H4z",
    diamond: "M20 3l15 17-15 17L5 20z",
    star: "M20 4l5 10.6 11.6 1.5-8.5 8 2.1 11.5L20 30l-10.2 5.6 2.1-11.5-8.5-8L15 14.6z",
    cross: "M12 6l8 8 8-8 6 6-8 8 8 8-6 6-8-8-8 8-6-6 8-8-8-8z",
    heart: "M20 35C14 29 4 23 4 14c0-10 12-12 16-3 4-9 16-7 16 3 0 9-10 15-16 21z",
    down_triangle: "M20 35L4 7h32z",
    hexagon: "M20 3l14 8v18l-14 8-14-8V11z",
    plus: "M16 5h8v11h11v8H24v11h-8V24H5v-8h11z",
    half_disc: "M11 4a17 16 0 010 32z",
  };
  /** By seat, as in the pictures that the server draws. A shape that comes again is hollow. */
  // prettier-ignore
  const SHAPES = [
    "circle", "square", "triangle", "diamond", "star", "cross", "heart", "down_triangle",
    "hexagon", "plus", "circle", "square", "triangle", "diamond", "half_disc", "down_triangle",
  ] as const;
  // prettier-ignore
  const COLOURS = [
    "#e4572e", "#2e86de", "#f2b705", "#8e5bd9", "#1fa97a",
    "#e85d9e", "#17b0c4", "#f08a24", "#8db82e", "#b0805a",
  ];

  function markOf(seat: number) {
    const index = seat % SHAPES.length;
    const shape = SHAPES[index] ?? "circle";
    // The second ten are one colour on, so that a hollow mark differs from its twin in that too.
    const colour = COLOURS[(index + Math.floor(index / COLOURS.length)) % COLOURS.length];
    return { shape, colour, path: PATHS[shape], hollow: SHAPES.indexOf(shape) < index };
  }

  export function markName(seat: number): string {
    const { shape, hollow } = markOf(seat);
    const name = t(`web-shape-${shape}`);
    return hollow ? t("web-shape-hollow", { shape: name }) : name;
  }
</script>

<script lang="ts">
  const { seat, size = "100%" }: { seat: number; size?: number | string } = $props();
  const { colour, path, hollow } = $derived(markOf(seat));
</script>

<svg viewBox="0 0 40 42" width={size} height={size} aria-hidden="true" stroke-linejoin="round">
  <g stroke-width="4">
    <path d={path} fill={colour} stroke={colour} transform="translate(0 2.5)" />
    <path d={path} fill="none" stroke="#0005" transform="translate(0 2.5)" />
    <path d={path} fill={colour} stroke={colour} />
  </g>
  <path d={path} class={hollow ? "hole" : "inlay"} transform="translate(7.6 7.9) scale(.62)" />
</svg>

<style>
  .hole {
    fill: var(--felt-deep);
  }

  .inlay {
    fill: #fff2;
    stroke: #fff7;
    stroke-width: 2;
  }
</style>
