<!-- A seat's mark. Each has its own shape, so colour never tells them apart alone. -->
<script lang="ts" module>
  const MARKS = [
    { shape: "circle", colour: "#e4572e", path: "M20 5a15 15 0 100 30 15 15 0 000-30z" },
    { shape: "square", colour: "#2e86de", path: "M7 7h26v26H7z" },
    { shape: "triangle", colour: "#f2b705", path: "M20 5l16 28H4z" },
    { shape: "diamond", colour: "#8e5bd9", path: "M20 3l15 17-15 17L5 20z" },
    {
      shape: "star",
      colour: "#1fa97a",
      path: "M20 4l5 10.6 11.6 1.5-8.5 8 2.1 11.5L20 30l-10.2 5.6 2.1-11.5-8.5-8L15 14.6z",
    },
    { shape: "cross", colour: "#e85d9e", path: "M15 5h10v10h10v10H25v10H15V25H5V15h10z" },
  ] as const;

  export function markOf(seat: number) {
    return MARKS[seat % MARKS.length] ?? MARKS[0];
  }
</script>

<script lang="ts">
  const { seat, size = "100%" }: { seat: number; size?: number | string } = $props();
  const { colour, path } = $derived(markOf(seat));
</script>

<svg viewBox="0 0 40 42" width={size} height={size} aria-hidden="true" stroke-linejoin="round">
  <g stroke-width="4">
    <path d={path} fill={colour} stroke={colour} transform="translate(0 2.5)" />
    <path d={path} fill="none" stroke="#0005" transform="translate(0 2.5)" />
    <path d={path} fill={colour} stroke={colour} />
  </g>
  <path d={path} class="inlay" transform="translate(7.6 7.9) scale(.62)" />
</svg>

<style>
  .inlay {
    fill: #fff2;
    stroke: #fff7;
    stroke-width: 2;
  }
</style>
