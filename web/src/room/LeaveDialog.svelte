<!-- Asks before a match or a tournament is given up. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    from: "match" | "tournament";
    /** The button that says yes. */
    label: string;
    onleave: () => void;
    onclose: () => void;
  }

  const { from, label, onleave, onclose }: Props = $props();
</script>

<Dialog title={t(`web-leave-${from}-title`)} {onclose}>
  <p>{t(`web-leave-${from}-warning`)}</p>
  <div class="buttons">
    <button class="button danger" onclick={onleave}>{label}</button>
    <button class="button" onclick={onclose}>{t("web-stay")}</button>
  </div>
</Dialog>
