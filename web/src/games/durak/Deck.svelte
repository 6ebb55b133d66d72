<!-- The deck with the trump card under it. Once both are gone, the trump suit stays in their place. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { DurakCard } from "../../protocol";
  import Stack from "../../table/cards/Stack.svelte";
  import { SUITS } from "../../table/faces/suits";
  import Card from "./Card.svelte";
  import { faceOf, fullName } from "./cards";

  const { trump, count }: { trump: DurakCard; count: number } = $props();
  const { colour, path } = $derived(SUITS[faceOf(trump).suit]);
</script>

<div
  class="deck"
  data-spot="deck"
  role="img"
  aria-label={t("web-durak-deck", { count, trump: fullName(trump) })}
>
  {#if count > 0}
    <span class="trump"><Card card={trump} /></span>
    {#if count > 1}<span class="rest"><Stack {count} /></span>{/if}
  {:else}
    <svg viewBox="-30 -30 60 60">
      <circle r="28" fill="#fbf6ea" stroke="#f2b705" stroke-width="3" />
      <path d={path} fill={colour} transform="scale(.85)" />
    </svg>
    <span class="muted display">{t("durak-trump")}</span>
  {/if}
</div>

<style>
  .deck {
    display: grid;
    gap: 4px;
    text-align: center;
  }

  .trump,
  .rest {
    grid-area: 1 / 1;
  }

  .trump {
    align-self: start;
  }

  .rest {
    margin-top: 72%;
    rotate: -4deg;
  }
</style>
