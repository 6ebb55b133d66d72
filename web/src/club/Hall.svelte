<!-- A tournament under way: where it stands, its bracket, and the way to each table. -->
<script lang="ts">
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import type { TournamentInfo } from "../protocol";
  import { goAndWatch } from "../room/entering";
  import LeaveDialog from "../room/LeaveDialog.svelte";
  import type { LiveRoom, Snapshot } from "../room/live.svelte";
  import LogPanel from "../room/LogPanel.svelte";
  import Confetti from "../room/match/Confetti.svelte";
  import Notice from "../room/Notice.svelte";
  import TalkButton from "../room/TalkButton.svelte";
  import Icon from "../ui/Icon.svelte";
  import Bracket from "./Bracket.svelte";
  import Standings from "./Standings.svelte";
  import { planOf, stageOf } from "./tournament";

  const { live, now, tournament }: { live: LiveRoom; now: Snapshot; tournament: TournamentInfo } =
    $props();
  const own = $derived(now.you.member);
  const over = $derived(tournament.stage === "over");
  const entrant = $derived(tournament.standings.find(({ id }) => id === own));
  const isIn = $derived(!over && entrant?.status === "in" && now.me !== undefined);
  const hint = $derived.by(() => {
    const place = entrant ? tournament.standings.indexOf(entrant) + 1 : 0;
    // With no champion the order is only that of the draw.
    if (over)
      return place && tournament.champion !== null
        ? t("club-your-place", { place })
        : planOf(tournament.plan);
    if (isIn) return t("tournament-wait");
    return entrant ? t("club-you-are-out") : planOf(tournament.plan);
  });
  let confirming = $state(false);
  let talk: HTMLElement;

  function watch(code: string) {
    goAndWatch(code).catch((error: unknown) => toast.show((error as Error).message));
  }
</script>

{#if tournament.champion === own}<Confetti />{/if}

<main>
  <section class="banner felt">
    <span class={["cup", { over: tournament.champion !== null }]}>
      <Icon name="trophy" size={30} />
    </span>
    <div class="words">
      <h2>{stageOf(tournament)}</h2>
      <Notice {live} {now}><p class="muted">{hint}</p></Notice>
    </div>
    {#if live.unread}<TalkButton unread onclick={() => talk.scrollIntoView()} />{/if}
    {#if isIn}
      <button class="button small" onclick={() => (confirming = true)}>{t("club-withdraw")}</button>
    {:else if over}
      <a class="button small" href="ratings?game={now.room.game}">{t("web-ratings")}</a>
    {/if}
  </section>
  <div class="panel">
    <Bracket {tournament} {own} onwatch={now.room.watching ? watch : undefined} />
  </div>
  <section class="panel stack">
    <h2>{t("tournament-standings")}</h2>
    <Standings {tournament} {own} />
  </section>
  <div class="talk" bind:this={talk}><LogPanel {live} /></div>
</main>

{#if confirming}
  <LeaveDialog
    {live}
    command={{ type: "unseat", member: own }}
    {now}
    yes={t("club-withdraw")}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    width: 100%;
    max-width: var(--widest);
    margin: 0 auto;
    padding: 4px var(--gutter) 20px;
  }

  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 14px;
    padding: 16px 18px;
  }

  .words {
    flex: 1 1 200px;
    min-width: 0;
  }

  .banner h2 {
    padding-top: 8px;
    font-size: clamp(1.3rem, 3vw, 1.9rem);
    overflow-wrap: anywhere;
  }

  .cup {
    padding: 12px;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--gold);
  }

  .over {
    background: var(--gold);
    color: var(--ink);
  }

  .talk {
    min-height: 260px;
  }

  @media (min-width: 900px) {
    main {
      grid-template-columns: minmax(0, 1fr) 380px;
    }

    .banner,
    .talk {
      grid-column: 1 / -1;
    }
  }
</style>
