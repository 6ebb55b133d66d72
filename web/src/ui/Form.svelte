<!-- A form that runs a task and shows its failure underneath, where nothing has to move for it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { Task } from "../app/task.svelte";

  const { task, work, children }: { task: Task; work: () => Promise<void>; children: Snippet } =
    $props();

  /** The failure may be out of sight of the field that caused it. */
  function showCause(form: HTMLElement) {
    if (!task.error || form.querySelector("[aria-invalid=true]:focus")) return;
    form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(work);
  }
</script>

<form class="stack" aria-busy={task.busy} {onsubmit} {@attach showCause}>
  {@render children()}
  {#if task.error}<p class="error" role="alert">{task.error.message}</p>{/if}
</form>
