<!-- A button that shows an icon and says its label. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  import Icon, { type IconName } from "./Icon.svelte";

  const { icon, label, ...rest }: { icon: IconName; label: string } & HTMLButtonAttributes =
    $props();
</script>

<button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
  <Icon name={icon} />
</button>
