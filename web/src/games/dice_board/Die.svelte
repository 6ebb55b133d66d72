<!-- A die: a cube that tumbles to its value. -->
<script lang="ts">
  import { pips } from "../../table/faces/pips";
  import { ms } from "../../ui/motion";

  /** The turns about X and Y that bring each face to the front. Opposite faces add up to seven. */
  // prettier-ignore
  const TURNS = [[0, 0], [0, -90], [-90, 0], [90, 0], [0, 90], [0, 180]] as const;

  const { value }: { value: number } = $props();
  const [x, y] = $derived(TURNS[value - 1] ?? TURNS[0]);
  let cube: HTMLElement;

  export function tumble(spin: 1 | -1) {
    const from = `rotateX(${x - 400}deg) rotateY(${y + spin * 320}deg)`;
    cube.animate(
      { transform: [from, `rotateX(${x}deg) rotateY(${y}deg)`], translate: ["0 -45%", "0 0"] },
      { duration: ms(620), easing: "cubic-bezier(.2,.7,.3,1)" },
    );
  }
</script>

<div class="cube" style:transform="rotateX({x}deg) rotateY({y}deg)" bind:this={cube}>
  {#each TURNS as [faceX, faceY], index (index)}
    <svg
      viewBox="-20 -20 40 40"
      aria-hidden="true"
      style:transform="rotateY({-faceY}deg) rotateX({-faceX}deg) translateZ(calc(var(--die) / 2))"
    >
      <path d={pips(index + 1)} />
    </svg>
  {/each}
</div>

<style>
  .cube {
    position: relative;
    width: var(--die);
    height: var(--die);
    transform-style: preserve-3d;
  }

  svg {
    position: absolute;
    inset: 0;
    border-radius: 20%;
    background: var(--paper);
    box-shadow: inset 0 0 0 2px #e2d8c0;
    backface-visibility: hidden;
    stroke: var(--ink);
    stroke-width: 7.5;
    stroke-linecap: round;
  }
</style>
