<!-- One line on how a bout with open attacks stands. It keeps its height whatever it says. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { DurakEvent, DurakView, Seat } from "../../protocol";
  import { sayFace } from "../phrases";
  import type { Player } from "../types";
  import { faceOf } from "./cards";

  interface Props {
    view: DurakView;
    events: DurakEvent[];
    players: Player[];
    viewer: Seat | null;
  }

  const { view, events, players, viewer }: Props = $props();
  const nameAt = (seat: Seat) => players[seat]?.name ?? "";

  const news = $derived.by(() => {
    const shown = events.find((event) => event.type === "lowest_trump");
    if (shown) {
      const card = sayFace({ type: "playing_card", ...faceOf(shown.card) });
      return t("web-durak-lowest-trump", { card, name: nameAt(shown.seat) });
    }
    if (view.taking) {
      const id = viewer === view.defender ? "web-durak-you-take" : "web-durak-takes";
      return t(id, { name: nameAt(view.defender) });
    }
    if (events.some((event) => event.type === "transferred")) return t("web-durak-transferred");
    return viewer !== null && view.passed?.includes(viewer) ? t("web-durak-you-passed") : "";
  });
</script>

<p class="display">
  {#if !view.ending}
    {#if news}<span class="news clipped">{news}</span>{/if}
    {#if view.table.length > 0}
      <span class="room">{t("web-durak-room", { count: view.limit - view.table.length })}</span>
    {/if}
  {/if}
</p>

<style>
  p {
    display: flex;
    justify-content: center;
    gap: 0.6em;
    height: 1.4em;
    padding: 0 10px;
    font-size: clamp(0.75rem, 3.4cqw, 0.9rem);
    line-height: 1.4;
  }

  .news {
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink);
  }

  .room {
    flex: none;
    color: var(--muted);
  }
</style>
