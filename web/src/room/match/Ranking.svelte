<!-- Everyone's place in a finished match, with their rating and their wins of the evening. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import { say } from "../../games/phrases";
  import type { Player } from "../../games/types";
  import { tables } from "../../games/tables.svelte";
  import type { GameView, Placing } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Snapshot } from "../live.svelte";
  import { ratingOf } from "../result";

  interface Props {
    now: Snapshot;
    view: GameView;
    players: Player[];
    ranking: Placing[];
  }

  const { now, view, players, ranking }: Props = $props();

  // Those who left have no place, but they played, and their rating may have changed.
  const rows = $derived([
    ...ranking,
    ...players
      .filter(({ seat }) => ranking.every((placing) => placing.seat !== seat))
      .map(({ seat }) => ({ seat, place: "–" })),
  ]);

  let list: HTMLElement;
  let height = $state(0);
  let scrolls = $state(false);

  // The viewer's own row is the one that must not be cut off.
  $effect(() => {
    scrolls = height > 0 && list.scrollHeight > height;
    const own = list.querySelector<HTMLElement>(".own");
    if (own) list.scrollTop = own.offsetTop + 1.5 * own.offsetHeight - height;
  });

  const memberAt = (seat: number) =>
    now.room.members.find((member) => member.id === now.room.seats[seat]?.id);
  /** One who has given up their seat is in the evening's table still. */
  const winsAt = (seat: number) =>
    memberAt(seat)?.score ??
    now.room.evening.find(({ id }) => id === now.room.seats[seat]?.id)?.wins;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
<ol
  bind:this={list}
  bind:clientHeight={height}
  tabindex={scrolls ? 0 : undefined}
  aria-label={t("web-ranking")}
>
  {#each rows as { seat, place } (seat)}
    {const member = $derived(memberAt(seat))}
    {const wins = $derived(winsAt(seat))}
    {const rating = $derived(now.ratings?.find((change) => change.seat === seat))}
    {const verdict = $derived(now.scene?.seats[seat]?.verdict)}
    <li class={{ own: seat === now.you.seat }}>
      <span class="place display">{place}</span>
      <Chip {seat} size={20} />
      <bdi class="display">{players[seat]?.name}</bdi>
      {#if member?.ready && !member.bot}
        <span class="ready" role="img" aria-label={t("web-member-ready")}>
          <Icon name="check" size={16} />
        </span>
      {/if}
      <span class="figures">
        <!-- Its words come with the table. -->
        {#if verdict && tables[view.game]}<span>{say(verdict, players)}</span>{/if}
        {#if rating}
          {const gain = $derived(rating.after - rating.before)}
          <span>
            <span class="unseen">{t("web-rating")}</span>
            {ratingOf(rating.after, rating.provisional)}
            <b class={gain < 0 ? "error" : "ready"}>{gain < 0 ? "−" : "+"}{Math.abs(gain)}</b>
          </span>
        {/if}
      </span>
      {#if wins !== undefined && !now.room.fixture}
        <span class="wins" role="img" aria-label={t("web-wins", { count: wins })}>
          <Icon name="trophy" size={14} />{wins}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    min-height: 54px;
    max-height: 272px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 32px;
    padding: 0 10px;
    border-radius: 10px;
  }

  .own {
    background: var(--sunken);
  }

  .place {
    color: var(--muted);
  }

  /* A long name takes two lines, and is cut short rather than broken in a word. */
  bdi {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.1;
    text-align: left;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .figures {
    display: grid;
    color: var(--muted);
    font-size: 0.8rem;
    line-height: 1.1;
    text-align: end;
    white-space: nowrap;
  }

  .figures b {
    font-size: inherit;
  }

  .ready {
    color: var(--good);
  }

  .wins {
    display: flex;
    align-items: center;
    gap: 4px;
    font: 800 1rem var(--display);
  }

  @media (max-height: 660px) {
    li {
      gap: 6px;
      height: 27px;
      padding: 0 6px;
    }

    bdi,
    .figures {
      font-size: 0.75rem;
    }
  }
</style>
