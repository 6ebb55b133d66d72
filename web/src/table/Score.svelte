<!-- A player's running score. -->
<script lang="ts">
  import { t } from "../app/words.svelte";

  const { score, leads = false }: { score: number; leads?: boolean } = $props();
</script>

<span
  class={["score display", { leads }]}
  role="img"
  aria-label={t("scene-score", { count: score })}
>
  {score}
</span>

<style>
  span {
    flex: none;
    min-width: 2.2em;
    padding: 0 0.35em;
    border-radius: 0.35em;
    background: #0006;
    color: var(--paper);
    font-size: clamp(0.75rem, 2.6cqmin, 1.05rem);
    line-height: 1.2;
    text-align: center;
  }

  .leads {
    box-shadow: 0 0 0 1px var(--gold);
    color: #ffd54d;
  }
</style>
