<!-- Who is in the room. Free seats have tiles too, so an arrival moves nothing. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import { type BotKind, type MemberId, MIN_ENTRANTS, type Person } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { deferred } from "../deferred.svelte";
  import Deferred from "../Deferred.svelte";
  import RoomSwitches from "../host/RoomSwitches.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import Audience from "./Audience.svelte";
  import MemberTile from "./MemberTile.svelte";

  /** Beyond these, empty tiles would only push the rest of the lobby off the screen. */
  const MOST_TILES = 10;
  const { live, now, bots }: { live: LiveRoom; now: Snapshot; bots: BotKind[] } = $props();
  const room = $derived(now.room);
  const free = $derived(Math.max(0, room.capacity - room.members.length));
  // Of a tournament's seats, only those that it cannot start without.
  const freeShown = $derived(
    Math.min(
      free,
      Math.max(0, (room.tournament ? MIN_ENTRANTS : MOST_TILES) - room.members.length),
    ),
  );
  const open = $derived(
    room.phase !== "playing" && (room.tournament?.stage ?? "entry") === "entry",
  );

  let picked = $state.raw<Person>();
  const onclose = () => (picked = undefined);

  /** In a match a player keeps the mark that they were dealt in with, and a newcomer has none. */
  function seatOf(member: MemberId) {
    const seated = room.phase === "lobby" ? room.members : room.seats;
    return seated.findIndex(({ id }) => id === member);
  }
</script>

<section class="stack">
  <h2 tabindex="-1">{t("web-players")} <span>{room.members.length}/{room.capacity}</span></h2>
  <ul class="seats" aria-label={t("web-players")}>
    {#each room.members as member (member.id)}
      <li>
        <MemberTile
          {member}
          seat={seatOf(member.id)}
          host={member.id === room.host}
          own={member === now.me}
          scored={room.matches > 0}
          onpick={() => (picked = member)}
        />
      </li>
    {/each}
    {#each { length: freeShown }, index (index)}
      <li class="free muted" aria-hidden="true">{t("web-free-seat")}</li>
    {/each}
  </ul>

  {#if now.hosting && open && bots.length > 0 && room.queue.length === 0}
    <div class="buttons">
      {#each bots as bot (bot)}
        <button
          class="button small"
          title={t(`bot-about-${bot}`)}
          aria-label={t("web-add-bot", { name: t(`bot-${bot}`) })}
          aria-disabled={free === 0}
          data-repeats
          onclick={() => free > 0 && live.send({ type: "add_bot", bot })}
        >
          <Icon name="plus" size={14} />{t(`bot-${bot}`)}
        </button>
      {/each}
    </div>
  {/if}

  {#if deferred.parts}
    <deferred.parts.Onlookers {live} {now} onpick={(person) => (picked = person)} />
  {/if}
  {#if now.hosting && !room.fixture}<RoomSwitches {live} {room} />{/if}
  <Audience {live} {now} />
</section>

{#if picked}
  {const person = $derived(picked)}
  <Deferred {live} {onclose}>
    {#snippet children(parts)}<parts.MemberDialog {live} {now} {person} {onclose} />{/snippet}
  </Deferred>
{/if}

<style>
  section {
    gap: 12px;
  }

  h2 span {
    color: var(--muted);
    font-size: 1rem;
  }

  .seats {
    display: grid;
    grid-auto-rows: 56px;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  .free {
    display: grid;
    place-items: center;
    border: 1.5px dashed var(--line);
    border-radius: 14px;
  }

  .buttons button {
    gap: 2px;
    padding-inline: 4px;
    font-size: 0.85rem;
  }
</style>
