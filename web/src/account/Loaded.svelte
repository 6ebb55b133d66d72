<!-- Holds a page back until its request is answered. `refused` words the refusals that it names. -->
<script lang="ts" generics="Value">
  import { onMount, type Snippet } from "svelte";

  import { Task } from "../app/task.svelte";
  import DeadEnd from "../pages/DeadEnd.svelte";
  import Waiting from "../pages/Waiting.svelte";

  interface Props {
    load: () => Promise<Value>;
    children: Snippet<[Value]>;
    expected?: string[];
    refused?: Snippet;
  }

  const { load, children, expected = [], refused }: Props = $props();
  const task = new Task();
  let loaded = $state.raw<{ value: Value }>();

  function ask() {
    void task.run(async () => {
      loaded = { value: await load() };
    });
  }

  onMount(ask);
</script>

{#if loaded}
  {@render children(loaded.value)}
{:else if !task.error}
  <Waiting />
{:else if refused && expected.includes(task.error.code)}
  {@render refused()}
{:else}
  <DeadEnd message={task.error.message} retry={ask} />
{/if}
