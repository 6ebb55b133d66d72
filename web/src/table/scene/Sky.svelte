<!-- Night or day in place of the cloth. It must be a child of the cloth, whose palette it changes. -->
<script lang="ts">
  import type { Backdrop } from "../../protocol";

  const { backdrop }: { backdrop: Backdrop | undefined } = $props();
</script>

{#key backdrop}
  {#if backdrop}<div class={["sky", backdrop]}></div>{/if}
{/key}

<style>
  :global(.felt):has(> .sky) {
    transition: background-color 1.2s;
  }

  :global(.felt):has(> .night) {
    --felt: #1b2145;
    --felt-lit: transparent;
    --felt-deep: #11152f;
    --surface: #343d78;
    --line: #5a64a8;
    --muted: #c5caea;
  }

  :global(.felt):has(> .day) {
    --felt: #2c6a9b;
    --felt-lit: transparent;
    --felt-deep: #1c486c;
    --surface: #17405f;
    --line: #7fb0d6;
    --muted: #e6f0f9;
  }

  .sky {
    position: absolute;
    z-index: -1;
    /* Inside the ring that says that the viewer is awaited. */
    inset: 2px;
    border-radius: 20px;
    animation: appear 1.2s;
  }

  .night {
    --star: #ffe9a8aa 0 1px, transparent 1.8px;

    background:
      radial-gradient(circle at 20% 30%, var(--star)) 0 0 / 131px 113px,
      radial-gradient(circle at 70% 10%, var(--star)) 0 0 / 197px 167px,
      radial-gradient(circle at 45% 80%, var(--star)) 0 0 / 89px 211px;
    mask: linear-gradient(#000, transparent);
  }

  .day {
    background:
      radial-gradient(circle at 100% 0, #ffe9a855, transparent 24cqmin),
      radial-gradient(60% 16% at 15% 100%, #17614f 99%, transparent),
      radial-gradient(70% 22% at 85% 100%, #1f6470 99%, transparent);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
