<!-- Asks before something that cannot be undone, and shows a refusal in place. -->
<script lang="ts">
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import Form from "../ui/Form.svelte";

  interface Props {
    warning: string;
    label: string;
    work: () => Promise<void>;
    oncancel: () => void;
  }

  const { warning, label, work, oncancel }: Props = $props();
  const task = new Task();
</script>

<Form {task} {work}>
  <p>{warning}</p>
  <div class="buttons">
    <button class="button danger">{label}</button>
    <button class="button" type="button" onclick={oncancel}>{t("account-cancel")}</button>
  </div>
</Form>
