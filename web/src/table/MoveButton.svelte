<!-- A button for one move. It keeps its place and its focus while the move is not on offer. -->
<script lang="ts" generics="Action">
  import type { Snippet } from "svelte";

  interface Props {
    action: Action | undefined;
    act: (action: Action) => void;
    primary?: boolean;
    children: Snippet;
  }

  const { action, act, primary = true, children }: Props = $props();
</script>

<button
  class={["button", { primary }]}
  aria-disabled={!action}
  data-move={action && ""}
  onclick={() => action && act(action)}
>
  {@render children()}
</button>

<style>
  /* The same size whether or not it is the primary one. */
  button {
    min-height: 50px;
    font-size: 1.125rem;
  }
</style>
