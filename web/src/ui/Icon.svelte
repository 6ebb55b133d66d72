<!-- Line icons. They decorate: the control that holds one carries the label. -->
<script lang="ts" module>
  const PATHS = {
    bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
    check: "M5 12.5l4.5 4.5L19 7.5",
    close: "M6 6l12 12M18 6L6 18",
    console: "M3 5h18v14H3zM7 10l3 2.5L7 15M13 15h4",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
    down: "M6 9l6 6 6-6",
    eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z",
    first: "M6 5v14M18 6l-7 6 7 6",
    history: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
    last: "M18 5v14M6 6l7 6-7 6",
    leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
    muted: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5M21 9.5l-5 5",
    next: "M9 6l7 6-7 6",
    offline: "M3 9.5c5-5 13-5 18 0M7 13.5c3-2.7 7-2.7 10 0M12 18v.1M5 3l14 18",
    pause: "M8.5 5v14M15.5 5v14",
    people:
      "M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5zM3 19.5c.5-6.5 11.5-6.5 12 0M16 5.5c3 1 3 4.5 0 5.5M18 15c1.8.7 2.8 2.3 3 4.5",
    person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c.7-7.3 14.3-7.3 15 0",
    play: "M8 5l11 7-11 7z",
    plus: "M12 5v14M5 12h14",
    previous: "M15 6l-7 6 7 6",
    qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20v-.1M20 18v2h-2",
    rules: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5c.3-3 5-2.7 5 0 0 2-2.5 1.8-2.5 4M12 17v.1",
    send: "M12 19V5M6 11l6-6 6 6",
    settings:
      "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM9 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
    share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6c3.3 3.4 3.3 8.6 0 12",
    talk: "M4 5h16v11h-9l-4 4v-4H4z",
    telegram: "M21 4L3 11l6 3 9 6zM9 14l6-5",
    trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 4 5M17 6h3.5c0 3-1 5-4 5M12 14v6M8 20h8",
    web: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name, size = 22 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
