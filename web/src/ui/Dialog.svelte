<!-- A modal that is open while mounted: a sheet on a phone, a card on a larger screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import IconButton from "./IconButton.svelte";

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    // Only `close()` gives the focus back by itself, and a dialog may also just be unmounted.
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  });

  function closeOnBackdrop({ target }: MouseEvent) {
    if (target === dialog) onclose();
  }
</script>

<dialog bind:this={dialog} aria-labelledby={id} {onclose} onclick={closeOnBackdrop}>
  <div class="stack">
    <div class="head">
      <h2 {id}>{title}</h2>
      <IconButton icon="close" label={t("web-close")} onclick={onclose} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 480px;
    max-height: 94dvh;
    margin: auto auto 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 24px 24px 0 0;
    background: var(--surface);
    color: var(--text);
    overscroll-behavior: contain;
    animation: rise 200ms ease-out;
  }

  dialog::backdrop {
    background: #08130fa6;
  }

  .stack {
    padding: 10px 16px max(20px, env(safe-area-inset-bottom));
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -6px -6px 0;
    overflow-wrap: anywhere;
  }

  @media (min-width: 600px) {
    dialog {
      margin: auto;
      border-radius: 24px;
    }
  }

  @keyframes rise {
    from {
      translate: 0 32px;
      opacity: 0;
    }
  }
</style>
