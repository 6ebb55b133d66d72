<!-- Asks before a move that cannot be taken back. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import Dialog from "../../ui/Dialog.svelte";

  interface Props {
    title: string;
    warning: string;
    yes: string;
    onyes: () => void;
    onclose: () => void;
  }

  const { title, warning, yes, onyes, onclose }: Props = $props();

  function confirm() {
    onyes();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{warning}</p>
  <div class="buttons">
    <button class="button primary" onclick={confirm}>{yes}</button>
    <button class="button" onclick={onclose}>{t("web-cancel")}</button>
  </div>
</Dialog>

<style>
  .button {
    padding-inline: 8px;
    font-size: 1rem;
  }
</style>
