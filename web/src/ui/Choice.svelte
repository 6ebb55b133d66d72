<!-- One of a few, side by side. It shows `value`, so a pick counts only once its owner accepts it. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    choices: readonly Value[];
    value: Value | undefined;
    name: (choice: Value) => string;
    hint?: string;
    /** One under another, for names that are too long to stand side by side. */
    listed?: boolean;
    onpick: (choice: Value) => void;
  }

  const { label, choices, value, name, hint, listed, onpick }: Props = $props();
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <span class="label" {id}>{label}</span>
  <div class={["track", { many: choices.length > 3, listed }]}>
    {#each choices as choice (choice)}
      <button type="button" aria-pressed={choice === value} onclick={() => onpick(choice)}>
        {name(choice)}
      </button>
    {/each}
  </div>
  {#if hint}<p class="muted">{hint}</p>{/if}
</div>

<style>
  .track {
    display: flex;
    gap: 3px;
    padding: 3px;
    border-radius: 14px;
    background: var(--sunken);
  }

  .many {
    flex-wrap: wrap;
  }

  .listed {
    flex-direction: column;
  }

  button {
    flex: 1 1 auto;
    min-width: 32px;
    min-height: 40px;
    padding: 4px;
    border-radius: 11px;
    color: var(--muted);
    font: 800 0.9rem / 1.1 var(--display);
  }

  .many button {
    padding-inline: 8px;
  }

  [aria-pressed="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }

  p {
    margin-top: 6px;
  }

  @media (forced-colors: active) {
    [aria-pressed="true"] {
      border: 2px solid;
    }
  }
</style>
