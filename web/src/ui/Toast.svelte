<!-- Shows the current toast, above any open dialog. -->
<script lang="ts">
  import { toast } from "../app/toast.svelte";

  function raise(node: HTMLElement) {
    if ("showPopover" in node) node.showPopover();
  }
</script>

<div role="alert">
  {#if toast.current}
    {#key toast.current}
      <p popover="manual" {@attach raise}>{toast.current.text}</p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 100;
    inset: 10px 12px auto;
    width: fit-content;
    max-width: 440px;
    margin: 0 auto;
    padding: 12px 18px;
    border: 0;
    border-radius: 14px;
    background: var(--text);
    box-shadow: 0 8px 28px #0005;
    color: var(--page);
    pointer-events: none;
    animation: drop 200ms ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -16px;
      opacity: 0;
    }
  }
</style>
