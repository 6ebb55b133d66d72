<!-- The rounds side by side, with a card for each table. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { MemberId, TournamentInfo } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import { entrantName } from "./tournament";

  interface Props {
    tournament: TournamentInfo;
    own?: MemberId;
    /** Left out where tables cannot be watched. */
    onwatch?: (code: string) => void;
  }

  const { tournament, own, onwatch }: Props = $props();
  const knockout = $derived(tournament.plan.format === "knockout");
  const count = $derived(tournament.rounds.length);

  function showLatest(rounds: HTMLElement) {
    if (count > 0) rounds.scrollLeft = rounds.scrollWidth;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
<div class="rounds" role="group" aria-label={t("club-rounds")} tabindex="0" {@attach showLatest}>
  {#each tournament.rounds as round, index (index)}
    <div class="round">
      <h3>
        {round.is_final ? t("tournament-final") : t("tournament-round", { round: index + 1 })}
      </h3>
      <div class={["tables", { knockout }]}>
        {#each round.tables as table, number (table.code)}
          {const title = $derived(t("tournament-table", { table: number + 1 }))}
          <div class={["card", { live: !table.finished }]}>
            <div class="head muted">
              {title}
              {#if !table.finished && onwatch}
                <button
                  class="button small"
                  aria-label="{t('web-watch')}: {title}"
                  onclick={() => onwatch(table.code)}
                >
                  <Icon name="eye" size={16} />{t("web-watch")}
                </button>
              {:else if !table.finished}
                <span>{t("club-in-play")}</span>
              {/if}
            </div>
            <ul>
              {#each table.seats.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9)) as seat (seat.member)}
                {const out = $derived(knockout && table.finished && !seat.through)}
                <li class={{ own: seat.member === own, out }}>
                  {#if table.finished}<span class="place">{seat.place ?? "–"}</span>{/if}
                  <bdi class="display clipped">{entrantName(tournament, seat.member)}</bdi>
                  {#if seat.through}
                    <span class="gain" role="img" aria-label={t("club-through")}>
                      <Icon name="check" size={16} />
                    </span>
                  {:else if table.finished && !knockout}
                    <span class="gain display">+{seat.points}</span>
                  {/if}
                </li>
              {/each}
            </ul>
          </div>
        {/each}
        {#if round.bye !== null}
          <p class="muted">{t("tournament-bye", { name: entrantName(tournament, round.bye) })}</p>
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .rounds {
    display: grid;
    grid-auto-columns: minmax(13em, 20em);
    grid-auto-flow: column;
    gap: 14px;
    overflow-x: auto;
    padding-bottom: 6px;
  }

  .round {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 8px;
  }

  .tables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }

  .card {
    padding: 6px;
    border: 1.5px solid transparent;
    border-radius: 14px;
    background: var(--sunken);
  }

  .live {
    border-color: var(--gold);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 2px 2px 6px 8px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 3px 8px;
    border-radius: 8px;
  }

  bdi {
    flex: 1;
    line-height: 1.4;
  }

  .own {
    background: var(--surface);
  }

  .out,
  .place {
    color: var(--muted);
  }

  .gain {
    color: var(--good);
  }

  :global(.felt) .gain {
    color: var(--gold);
  }

  /* A phone has no room for columns, so the latest round comes first. */
  @media (max-width: 719px) {
    .rounds {
      display: flex;
      flex-direction: column-reverse;
    }
  }

  @media (min-width: 720px) {
    .knockout {
      align-content: space-around;
    }
  }
</style>
