<!-- The buttons that lead to a match, for the host, a player or a spectator. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { LiveRoom, Snapshot } from "./live.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    /** What the host's "Change game" does. Without it there is no such button. */
    onchange?: () => unknown;
  }

  const { live, now, onchange }: Props = $props();
  const { room, me } = $derived(now);
  const again = $derived(room.phase === "finished");
  const requested = $derived(room.start_requested_by !== null);
</script>

<div class="buttons">
  {#if now.hosting}
    {#if onchange}<button class="button" onclick={onchange}>{t("web-change-game")}</button>{/if}
    {#if !me && room.tournament}
      <button class="button" onclick={() => live.send({ type: "take_seat" })}>
        {t("web-take-seat")}
      </button>
    {/if}
    <button class="button primary" onclick={() => live.send({ type: "start" })}>
      {t(again ? "web-play-again" : room.tournament ? "web-start-tournament" : "web-start")}
    </button>
  {:else if me}
    <button
      class="button"
      aria-disabled={requested}
      onclick={() => !requested && live.send({ type: "request_start" })}
    >
      {t("web-request-start")}
    </button>
    <button
      class="button primary"
      aria-pressed={me.ready}
      onclick={() => live.send({ type: "ready", ready: !me.ready })}
    >
      {#if me.ready}<Icon name="check" size={20} />{/if}
      {t("web-im-ready")}
    </button>
  {:else if room.tournament}
    <button class="button primary" onclick={() => live.send({ type: "take_seat" })}>
      {t("web-take-seat")}
    </button>
  {:else}
    {const free = $derived(room.members.length < room.capacity)}
    <button
      class={["button", { primary: !now.place }]}
      onclick={() => live.send({ type: "queue", waiting: !now.place })}
    >
      {t(now.place ? "web-stop-waiting" : free ? "web-take-seat" : "web-wait-for-seat")}
    </button>
  {/if}
</div>

<style>
  .button {
    min-height: 50px;
    padding-inline: 8px;
  }

  /* Room for the tick, so that the words stay on one line. */
  [aria-pressed] {
    flex-grow: 1.6;
  }
</style>
