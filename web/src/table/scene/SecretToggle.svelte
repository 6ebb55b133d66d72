<!-- The back of the viewer's secret card, the same for every role. It turns `secret.shown`. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { GameId } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { secret } from "../secret.svelte";

  /** A change of `phase` hides the secret. */
  const { game, phase = "" }: { game: GameId; phase?: string } = $props();
  // A prop is read anew with every state, and a derived value only when it differs.
  const current = $derived(phase);
  const hide = () => (secret.shown = false);

  $effect.pre(() => {
    void current;
    document.addEventListener("visibilitychange", hide);
    return () => {
      document.removeEventListener("visibilitychange", hide);
      hide();
    };
  });
</script>

<button class="button" aria-expanded={secret.shown} onclick={() => (secret.shown = !secret.shown)}>
  <Icon name={secret.shown ? "close" : "eye"} size={20} />
  {t(`${game}-secret`)}
</button>

<style>
  button {
    --edge: #4d150c;

    background: #8c2b1c repeating-linear-gradient(45deg, #fff1 0 2px, transparent 2px 8px);
    outline-offset: 1px;
    border: 2px solid #e2d8c0;
    color: var(--paper);
    white-space: nowrap;
  }
</style>
