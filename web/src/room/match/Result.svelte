<!-- How the match ended, the score of the evening, and what comes next. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../app/words.svelte";
  import { lookOf } from "../../games";
  import type { Player } from "../../games/look";
  import type { GameView, Placing } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import { announcePage } from "../../ui/focus";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import NextMatch from "../NextMatch.svelte";
  import Confetti from "./Confetti.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    view: GameView;
    players: Player[];
    ranking: Placing[];
  }

  const { live, now, view, players, ranking }: Props = $props();
  const id = $props.id();
  /** Seen as it happened, rather than found on arriving. */
  const fresh = untrack(() => now.news.length > 0);
  let folded = $state(false);
  let heading: HTMLElement;

  const winners = $derived(ranking.filter(({ place }) => place === 1).map(({ seat }) => seat));
  const won = $derived(winners.some((seat) => seat === now.you.seat));
  const headline = $derived.by(() => {
    if (won) return t("web-you-win");
    const name = winners.map((seat) => players[seat]?.name).join(", ");
    return t("web-winner", { name, count: winners.length });
  });

  // Those who left have no place, but their rating has changed all the same.
  const rows = $derived([
    ...ranking,
    ...(now.ratings ?? [])
      .filter(({ seat }) => ranking.every((placing) => placing.seat !== seat))
      .map(({ seat }) => ({ seat, place: "–" })),
  ]);

  const memberAt = (seat: number) =>
    now.room.members.find((member) => member.id === now.room.seats[seat]?.id);
</script>

{#if won && fresh}<Confetti />{/if}

<section
  class={["panel", { fresh }]}
  aria-labelledby={id}
  onanimationend={() => announcePage(heading)}
>
  <div class={["head", { folded }]}>
    <span class="cup"><Icon name="trophy" /></span>
    <h2 {id} tabindex="-1" bind:this={heading} {@attach announcePage}>{headline}</h2>
    {#if now.you.seat !== null}
      <a class="icon-button" href="history" aria-label={t("web-history")} title={t("web-history")}>
        <Icon name="history" />
      </a>
    {/if}
    <IconButton
      icon="down"
      label={t("web-ranking")}
      aria-expanded={!folded}
      onclick={() => (folded = !folded)}
    />
  </div>
  {#if !folded}
    <ol aria-label={t("web-ranking")}>
      {#each rows as { seat, place } (seat)}
        {const member = $derived(memberAt(seat))}
        {const rating = $derived(now.ratings?.find((change) => change.seat === seat))}
        <li class={{ own: seat === now.you.seat }}>
          <span class="place display">{place}</span>
          <Chip {seat} size={20} />
          <bdi class="display clipped">{players[seat]?.name}</bdi>
          <span class="muted remark">{lookOf(view.game).remark?.(view, seat)}</span>
          {#if member?.ready && !member.bot}
            <span class="ready" role="img" aria-label={t("web-member-ready")}>
              <Icon name="check" size={16} />
            </span>
          {/if}
          {#if rating}
            {const gain = $derived(rating.after - rating.before)}
            <span class="muted rating">
              <span class="unseen">{t("web-rating")}</span>
              {rating.after}{rating.provisional ? "?" : ""}
              <b class={gain < 0 ? "error" : "ready"}>{gain < 0 ? "−" : "+"}{Math.abs(gain)}</b>
            </span>
          {/if}
          {#if member && !now.room.fixture}
            <span class="wins" role="img" aria-label={t("web-wins", { count: member.score })}>
              <Icon name="trophy" size={14} />{member.score}
            </span>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
  {#if live.closed}
    <p class="muted">{t("closed-room_closed")}</p>
    <a class="button primary" href=".">{t("web-home")}</a>
  {:else if now.room.fixture}
    <p class="muted">{t("web-back-to-hall")}</p>
  {:else}
    <NextMatch {live} {now} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 10px;
    max-height: calc(100dvh - 2 * var(--bar) - 16px);
    padding: 10px 12px 15px;
  }

  ol {
    overflow-y: auto;
  }

  /* The winning move plays out first, and a late tap meant for the table cannot start a rematch. */
  .fresh {
    animation: rise 350ms 1300ms backwards ease-out;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .folded :global(button) {
    rotate: 180deg;
  }

  .cup {
    padding: 8px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  h2 {
    flex: 1;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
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

  bdi {
    line-height: 1.4;
  }

  .remark {
    flex: 1;
    white-space: nowrap;
  }

  .rating {
    white-space: nowrap;
  }

  .rating b {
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

  @keyframes rise {
    from {
      translate: 0 24px;
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
