<!-- Switches the notification of one's turn, and says why if the browser will not have it. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Switch from "../ui/Switch.svelte";
  import { notifications } from "./notifications.svelte";
</script>

<div>
  <Switch label={t("web-notify")} on={notifications.on} onclick={notifications.toggle} />
  {#if notifications.obstacle}
    <p class="error" role="alert">{t(`web-notify-${notifications.obstacle}`)}</p>
  {/if}
</div>
