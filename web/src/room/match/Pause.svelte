<!-- Lies over any game's table in a pause: who paused, and who may resume when. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import { Countdown } from "../../table/countdown.svelte";
  import { secret } from "../../table/secret.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Frame } from "../frame";

  interface Props {
    now: Frame;
    /** Missing for a mere spectator and for the big screen. */
    onresume?: () => unknown;
    hosting?: boolean;
    /** To be read from across a room. */
    large?: boolean;
  }

  const { now, onresume, hosting, large }: Props = $props();
  const id = $props.id();
  const countdown = new Countdown(() => now.hostDeadline);
  const left = $derived(countdown.seconds ?? Math.ceil((now.host_clock?.left_ms ?? 0) / 1000));
  const time = $derived(`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);

  // The pause covers the button that would hide it.
  secret.shown = false;
</script>

<div class={["veil", { large }]}>
  <section class="panel" aria-labelledby={id}>
    <h2 {id}><Icon name="pause" size={26} />{t("web-paused")}</h2>
    {#if now.room.paused_by}<p>{t("event-paused", { name: nameOf(now.room.paused_by) })}</p>{/if}
    {#if onresume}
      {const may = $derived(hosting === true || left === 0)}
      <button class="button primary" aria-disabled={!may} onclick={() => may && onresume()}>
        {t("web-resume")}
      </button>
    {/if}
    <p class="muted">{left > 0 ? t("web-resume-later", { time }) : t("web-resume-anyone")}</p>
  </section>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    /* Above the middle, so that a hand of cards stays in sight. */
    grid-template: 2fr auto 3fr / minmax(0, 320px);
    justify-content: center;
    padding: 8px 20px;
    border-radius: 22px;
    background: #08130f66;
  }

  .large {
    zoom: 1.5;
  }

  section {
    display: grid;
    grid-row: 2;
    gap: 10px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    font-size: 1.7rem;
  }

  .muted {
    min-height: 2lh;
    font-variant-numeric: tabular-nums;
  }
</style>
