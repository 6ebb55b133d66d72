<!-- Hands the room's deferred parts to its content, or says why they are not here. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../app/words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { deferred, type Parts } from "./deferred.svelte";
  import type { LiveRoom } from "./live.svelte";

  interface Props {
    /** Missing outside a room. */
    live?: LiveRoom;
    /** Given if the content is a dialog. */
    onclose?: () => void;
    children: Snippet<[Parts]>;
  }

  const { live, onclose, children }: Props = $props();
  const offline = $derived(live?.connection === "lost" && !live.closed);

  // A browser may remember a failed import until the page is reloaded, so none is tried offline.
  $effect(() => {
    if (!offline) void deferred.load();
  });
</script>

{#snippet missing()}
  <p class="muted">{t("web-unreachable")}</p>
  {#if !offline}
    <button class="button" onclick={() => location.reload()}>{t("web-retry")}</button>
  {/if}
{/snippet}

{#if deferred.parts}
  {@render children(deferred.parts)}
{:else if offline || deferred.parts === null}
  {#if onclose}
    <Dialog title={t("web-link-lost")} {onclose}>{@render missing()}</Dialog>
  {:else}
    {@render missing()}
  {/if}
{/if}
