<!-- What the host can do about a running match. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import type { Command } from "../../protocol";
  import { absenceOf } from "../../table/players";
  import Chip from "../../ui/Chip.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { playersOf } from "../frame";
  import { canBeStoodIn } from "../inPlay";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import Question from "../Question.svelte";
  import RoomSwitches from "./RoomSwitches.svelte";

  const { live, now, onclose }: { live: LiveRoom; now: Snapshot; onclose: () => void } = $props();
  const room = $derived(now.room);
  /** The likeliest to be missing come first, in the order that the dialog opened with. */
  const urgency = untrack(() =>
    playersOf(room).map(
      ({ seat, connected }) => Number(!connected) + 2 * Number(now.awaiting_seats.includes(seat)),
    ),
  );
  const others = $derived(
    playersOf(room)
      .sort((one, other) => (urgency[other.seat] ?? 0) - (urgency[one.seat] ?? 0))
      .flatMap((player) => {
        const person = room.seats[player.seat];
        return person && !person.bot && person.id !== room.host ? { ...player, id: person.id } : [];
      }),
  );
  const requested = $derived(room.stop_awaits.length > 0);
  let stopping = $state(false);

  async function sendAndClose(command: Command) {
    if (await live.send(command)) onclose();
  }
</script>

{#if stopping}
  <Question
    {live}
    command={{ type: "stop" }}
    title={t("web-ask-stop")}
    warnings={[t(room.rated ? "web-ask-stop-rated" : "web-ask-stop-warning")]}
    yes={t(room.rated ? "web-ask-stop-propose" : "web-stop-agree")}
    no={t("web-stop-decline")}
    {onclose}
  />
{:else}
  <Dialog title={t("web-host-tools")} {onclose}>
    <div class="buttons">
      <button
        class="button primary"
        onclick={() => sendAndClose({ type: room.paused ? "resume" : "pause" })}
      >
        <Icon name={room.paused ? "play" : "pause"} size={20} />
        {t(room.paused ? "web-resume" : "web-pause")}
      </button>
      <button
        class="button danger"
        onclick={() => (requested ? sendAndClose({ type: "decline_stop" }) : (stopping = true))}
      >
        {t(requested ? "web-stop-decline" : "web-stop")}
      </button>
    </div>
    <RoomSwitches {live} {room} />
    {#if others.length > 0}
      <div>
        <h3 class="label">{t("web-stand-in-title")}</h3>
        <p class="muted">{t("web-stand-in-about")}</p>
      </div>
      <ul class="stack">
        {#each others as player (player.id)}
          {const possible = $derived(canBeStoodIn(now, player.id))}
          {const awaited = $derived(now.awaiting_seats.includes(player.seat))}
          <li>
            <Chip seat={player.seat} size={24} />
            <span>
              <bdi class="display clipped">{player.name}</bdi>
              <span class="muted">
                {absenceOf(player)?.label ?? t(awaited ? "web-member-awaited" : "web-member-here")}
              </span>
            </span>
            <button
              class="button small"
              aria-label="{t('web-stand-in')}: {player.name}"
              aria-disabled={!possible}
              onclick={() => possible && live.send({ type: "stand_in", member: player.id })}
            >
              {t("web-stand-in")}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  </Dialog>
{/if}

<style>
  .buttons button {
    padding-inline: 8px;
  }

  ul {
    gap: 8px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  li > span {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  li .muted {
    font-size: 0.75rem;
  }
</style>
