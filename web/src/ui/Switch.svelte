<!-- A labelled switch. It shows `on`, so a press counts only once its owner accepts it. -->
<script lang="ts">
  const { label, on, onclick }: { label: string; on: boolean; onclick: () => void } = $props();
</script>

<button role="switch" aria-checked={on} {onclick}>{label}</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    min-height: 44px;
    padding-right: 56px;
    border-radius: 8px;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: start;
  }

  button::before,
  button::after {
    position: absolute;
    inset: 0 0 0 auto;
    width: 46px;
    height: 28px;
    margin: auto;
    border: 1.5px solid var(--line-strong);
    border-radius: 14px;
    content: "";
  }

  button::after {
    right: 22px;
    width: 20px;
    height: 20px;
    border-width: 10px;
    transition: right 120ms;
  }

  [aria-checked="true"]::before {
    border-color: var(--accent);
    background: var(--accent);
  }

  [aria-checked="true"]::after {
    right: 4px;
    border-color: var(--on-accent);
  }
</style>
