<!-- Keeps the screen awake during a match, and calls a player back to a hidden tab. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../app/words.svelte";
  import type { Snapshot } from "../room/live.svelte";
  import { notifications } from "./notifications.svelte";
  import { stayAwake } from "./wakeLock";

  const { now }: { now: Snapshot } = $props();
  const playing = $derived(now.room.phase === "playing" && !now.room.paused);
  // Alerts go to the active channel alone, as sounds do.
  const called = $derived(playing && now.awaited && now.me?.channels[0] === "web");

  $effect(() => (playing ? stayAwake() : undefined));

  /** A locked screen shows it to anyone, so it names only the game. Returns what closes it. */
  function notify(): () => void {
    const { code, game } = now.room;
    notifications.show(code, { title: t("web-your-turn"), body: t(`${game}-name`) });
    const close = () => notifications.show(code);
    document.addEventListener("visibilitychange", close, { once: true });
    return () => {
      document.removeEventListener("visibilitychange", close);
      close();
    };
  }

  $effect(() => (called && notifications.on && document.hidden ? untrack(notify) : undefined));
</script>
