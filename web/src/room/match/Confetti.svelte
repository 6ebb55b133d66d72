<!-- A shower of chips for the winner. -->
<script lang="ts">
  import Chip from "../../ui/Chip.svelte";

  const PIECES = 36;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, index (index)}
    <span
      style:left="{(index * 100) / PIECES}%"
      style:--luck={Math.random()}
      style:--drift={Math.random() - 0.5}
    >
      <Chip seat={index % 6} size={18} />
    </span>
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 5;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  span {
    position: absolute;
    top: -30px;
    animation: fall calc(2s + var(--drift) * 1s) calc(0.4s + var(--luck) * 1s) ease-in;
  }

  @keyframes fall {
    to {
      translate: calc(var(--drift) * 200px) calc(100dvh + 60px);
      rotate: calc(var(--drift) * 1400deg);
    }
  }
</style>
