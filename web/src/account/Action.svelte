<!-- A button that runs a request, with its failure underneath. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { Task } from "../app/task.svelte";
  import Form from "../ui/Form.svelte";

  interface Props {
    work: () => Promise<void>;
    look?: "primary" | "danger";
    children: Snippet;
  }

  const { work, look, children }: Props = $props();
  const task = new Task();
</script>

<Form {task} {work}>
  <button class={["button", look]}>{@render children()}</button>
</Form>
