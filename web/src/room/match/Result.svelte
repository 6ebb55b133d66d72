<!-- How the match ended, and what comes next. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import { t } from "../../app/words.svelte";
  import Club from "../../club/Club.svelte";
  import { say } from "../../games/phrases";
  import { tables } from "../../games/tables.svelte";
  import type { Player } from "../../games/types";
  import type { GameView, Placing } from "../../protocol";
  import { announcePage } from "../../ui/focus";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import IconLink from "../../ui/IconLink.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import NextMatch from "../NextMatch.svelte";
  import { outlookOf } from "../queue";
  import { whoSitsDown, whoWon } from "../result";
  import { hasWon, winnersOf } from "../winners";
  import Confetti from "./Confetti.svelte";
  import EveningLine from "./EveningLine.svelte";
  import Ranking from "./Ranking.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    view: GameView;
    players: Player[];
    ranking: Placing[];
    /** Seen as it happened, rather than found on arriving. */
    fresh: boolean;
    /** It stands beside the table. */
    wide: boolean;
  }

  const MOST_ROWS_WITH_NOTE = 4;
  const { live, now, view, players, ranking, fresh, wide }: Props = $props();
  const id = $props.id();
  /** There is no room for a line about the evening. */
  const short = new MediaQuery("(max-height: 660px)");
  /** Nor for three icons beside a long name. */
  const tiny = new MediaQuery("(max-height: 600px), (max-width: 359px)");
  const counted = $derived(now.room.evening.length > 0);
  /** The table tells the story, which a long ranking would push off a phone. */
  const told = $derived(now.scene?.story !== undefined);
  let folded = $derived(told && !wide);

  /** On a short screen the note on "?" would push the rows of a long ranking out of sight. */
  const hasProvisional = $derived(
    !(short.current && players.length > MOST_ROWS_WITH_NOTE) &&
      (now.ratings?.some((it) => it.provisional) ?? false),
  );

  const won = $derived(hasWon(now, now.you.seat));
  /** Its words come with the table. */
  const title = $derived(
    ranking.length > 0 && tables[view.game] && now.scene?.title
      ? say(now.scene.title, players)
      : undefined,
  );
  const headline = $derived(title ?? (won ? t("web-you-win") : whoWon(now, players)));

  /** Seats change hands as the match ends, and nobody should have to work out what that did. */
  const seating = $derived.by(() => {
    if (now.place) {
      return `${now.you.seat === null ? "" : t("web-you-gave-way")} ${outlookOf(now) ?? ""}`;
    }
    if (now.me && now.you.seat === null) return t("web-you-play-next");
    return whoSitsDown(now.room);
  });
</script>

{#if won && fresh}<Confetti />{/if}

<section class={["panel", { fresh }]} aria-labelledby={id}>
  <div class={["head", { folded }]}>
    {#if winnersOf(now).length > 0}<span class="cup"><Icon name="trophy" /></span>{/if}
    <h2 {id} tabindex="-1" {@attach announcePage}>
      {headline}{#if title && won}<small>{t("web-you-win")}</small>{/if}
    </h2>
    {#if counted && short.current}<EveningLine {now} compact />{/if}
    {#if now.you.seat !== null && !(counted && short.current && tiny.current)}
      <IconLink href="history" icon="history" label={t("web-history")} />
    {/if}
    <IconButton
      icon="down"
      label={t("web-ranking")}
      expanded={!folded}
      onclick={() => (folded = !folded)}
    />
  </div>
  {#if !folded}
    <Ranking {now} {view} {players} {ranking} />
    {#if now.unrated ?? hasProvisional}
      {const unrated = $derived(now.unrated ?? [])}
      <Club>
        {#snippet children(club)}<club.RatingNotes {unrated} {hasProvisional} {players} />{/snippet}
      </Club>
    {/if}
    {#if counted && !short.current}<EveningLine {now} />{/if}
  {/if}
  {#if live.closed}
    <p class="muted">{t("closed-room_closed")}</p>
    <a class="button primary" href=".">{t("web-home")}</a>
  {:else if now.room.fixture}
    <p class="muted">{t("web-back-to-hall")}</p>
  {:else}
    {#if seating}<p class="seating">{seating}</p>{/if}
    <NextMatch {live} {now} onchange={() => live.changeGame(view.game)} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    gap: 10px;
    padding: 10px 12px 15px;
  }

  section > :global(:not(ol)) {
    flex: none;
  }

  .seating {
    padding: 0 6px;
    font-size: 0.825rem;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .fresh {
    animation: rise 350ms ease-out;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .folded :global([aria-expanded]) {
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
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
  }

  small {
    display: block;
    color: var(--good);
  }

  @media (max-width: 440px), (max-height: 660px) {
    section {
      gap: 4px;
      padding: 2px 8px 10px;
    }

    .head {
      gap: 0;
      padding-left: 6px;
    }

    .cup {
      display: none;
    }

    h2 {
      font-size: 1rem;
    }

    section :global(.buttons .button) {
      min-height: 42px;
    }
  }

  @keyframes rise {
    from {
      translate: 0 24px;
      opacity: 0;
    }
  }
</style>
