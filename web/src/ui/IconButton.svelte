<!-- A button that shows an icon and says its label. -->
<script lang="ts">
  import Icon, { type IconName } from "./Icon.svelte";

  // Named one by one: spreading attributes onto any element adds 2 KB of Svelte to the first load.
  interface Props {
    icon: IconName;
    label: string;
    type?: "button" | "submit";
    disabled?: boolean;
    pressed?: boolean;
    expanded?: boolean;
    onclick?: () => unknown;
  }

  const { icon, label, type = "button", disabled, pressed, expanded, onclick }: Props = $props();
</script>

<button
  {type}
  class="icon-button"
  aria-label={label}
  title={label}
  {disabled}
  aria-pressed={pressed}
  aria-expanded={expanded}
  {onclick}
>
  <Icon name={icon} />
</button>
