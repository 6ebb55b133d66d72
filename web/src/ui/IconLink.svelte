<!-- A link that shows an icon and says its label. -->
<script lang="ts">
  import Icon, { type IconName } from "./Icon.svelte";

  const { href, icon, label }: { href: string; icon: IconName; label: string } = $props();
</script>

<a class="icon-button" {href} aria-label={label} title={label}><Icon name={icon} /></a>
