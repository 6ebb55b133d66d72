<!-- The big screen between matches: the game, who is seated and who waits. -->
<script lang="ts">
  import { nameOf, t } from "../app/words.svelte";
  import Cover from "../games/Cover.svelte";
  import type { Frame } from "../room/frame";
  import Chip from "../ui/Chip.svelte";
  import { pageThrough } from "../ui/pageThrough";
  import { planOf } from "./tournament";

  const { room }: Pick<Frame, "room"> = $props();
  const { tournament } = $derived(room);
  const crowd = $derived(room.members.length + room.queue.length);
</script>

<div class="lobby felt" {@attach pageThrough}>
  <div class={["cover", { small: crowd > 8 }]}><Cover game={room.game} /></div>
  <p class="pitch">{tournament ? planOf(tournament.plan) : t(`${room.game}-summary`)}</p>
  <ul class={{ crowd: room.members.length > 12 }} aria-label={t("web-players")}>
    {#each room.members as member, seat (member.id)}
      <li>
        <Chip {seat} size="1.1em" /><bdi class="display clipped">{nameOf(member)}</bdi>
      </li>
    {/each}
  </ul>
  {#if room.queue.length > 0}
    <h2>{t("web-queue")}</h2>
    <ul class="queue" aria-label={t("web-queue")}>
      {#each room.queue as person, index (person.id)}
        <li class="display">
          <span>{index + 1}</span><bdi class="clipped">{nameOf(person)}</bdi>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .lobby {
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: 18px;
    height: 100%;
    padding: 24px;
    overflow: hidden;
    text-align: center;
  }

  .cover {
    width: 240px;
  }

  .small {
    width: 130px;
  }

  .pitch {
    color: var(--muted);
    font-size: 1.3rem;
    text-wrap: balance;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    font-size: 1.5rem;
  }

  .crowd {
    font-size: 0.85rem;
  }

  .queue {
    margin-top: -8px;
    font-size: 1.1rem;
  }

  .queue span {
    padding-left: 0.3em;
    color: var(--gold);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 11em;
    padding: 0.35em 0.8em 0.35em 0.5em;
    border-radius: 2em;
    background: var(--sunken);
  }
</style>
