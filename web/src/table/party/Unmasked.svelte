<!-- A secret that is out: its emblem, what it was, and who or where. -->
<script lang="ts">
  import Emblem from "../faces/Emblem.svelte";

  interface Props {
    art: string;
    label: string;
    text: string;
    /** The text is long, or matters less. */
    small?: boolean;
  }

  const { art, label, text, small }: Props = $props();
</script>

<div>
  <Emblem name={art} size="clamp(2.6em, 9cqw, 4em)" />
  <p>
    <span class="label display">{label}</span>
    <span class={{ small, display: !small, short: !small && text.length < 24 }}>{text}</span>
  </p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.3em 0.5em;
    border-radius: 12px;
    background: var(--paper);
    color: var(--ink);
    line-height: 1.15;
    overflow-wrap: anywhere;
    animation: turn 500ms ease-out;
  }

  .label {
    margin: 0;
    color: #8c2b1c;
    font-size: 0.85em;
  }

  .label::first-letter {
    text-transform: uppercase;
  }

  .short {
    font-size: clamp(1.1em, 3.4cqw, 1.5em);
  }

  .small {
    display: block;
    font-size: 0.85em;
  }

  @keyframes turn {
    from {
      scale: 1 0;
    }
  }
</style>
