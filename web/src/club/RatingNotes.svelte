<!-- For whom a finished match was not rated, and why, and what a rating's "?" means. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { Player } from "../games/types";
  import type { UnratedSeat } from "../protocol";

  interface Props {
    unrated: UnratedSeat[];
    hasProvisional: boolean;
    players: Player[];
  }

  const { unrated, hasProvisional, players }: Props = $props();
  const reasons = $derived(unrated.map(({ reason }) => reason));
  const lines = $derived(
    reasons
      .filter((reason, index) => reasons.indexOf(reason) === index)
      .map((reason) => {
        const seats = unrated.filter((it) => it.reason === reason);
        const isEveryone = reason === "guest" && seats.length === players.length;
        const names = seats.map(({ seat }) => players[seat]?.name).join(", ");
        return t(`unrated-${isEveryone ? "guests" : reason}`, { names });
      }),
  );
</script>

<p class="muted">{lines.concat(hasProvisional ? t("ratings-provisional") : []).join(" ")}</p>

<style>
  p {
    padding: 0 6px;
    font-size: 0.75rem;
    line-height: 1.2;
  }
</style>
