<!-- A form that runs a task and shows its failure underneath, where nothing has to move for it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { Task } from "../app/task.svelte";

  const { task, work, children }: { task: Task; work: () => Promise<void>; children: Snippet } =
    $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(work);
  }
</script>

<form class="stack" aria-busy={task.busy} {onsubmit}>
  {@render children()}
  {#if task.error}<p class="error" role="alert">{task.error.message}</p>{/if}
</form>
