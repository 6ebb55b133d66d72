<!-- The way to the table talk where it is out of sight, with a dot while there is more to read. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import IconButton from "../ui/IconButton.svelte";

  const { unread, onclick }: { unread: boolean; onclick: () => void } = $props();
</script>

<span class={{ unread }}>
  <IconButton icon="talk" label={t(unread ? "web-log-unread" : "web-log")} {onclick} />
</span>

<style>
  span {
    position: relative;
  }

  .unread::after {
    position: absolute;
    top: 6px;
    right: 5px;
    width: 12px;
    height: 12px;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: #e4572e;
    pointer-events: none;
    content: "";
  }
</style>
