<!-- The server as its owner sees it. It asks again while it is in sight, and after each change. -->
<script lang="ts">
  import { onMount } from "svelte";

  import { t } from "../app/words.svelte";
  import Page from "../pages/Page.svelte";
  import type { Overview } from "../protocol";
  import { announcePage } from "../ui/focus";
  import ActionLog from "./ActionLog.svelte";
  import { api } from "./api";
  import Groups from "./Groups.svelte";
  import Health from "./Health.svelte";
  import LiveRooms from "./LiveRooms.svelte";
  import MatchChart from "./MatchChart.svelte";
  import People from "./People.svelte";
  import UserDialog from "./UserDialog.svelte";

  const REFRESH_MS = 15_000;

  const { first }: { first: Overview } = $props();

  let later = $state.raw<Overview>();
  let stale = $state(false);
  let chosen = $state<number>();
  let people: People;
  let asked = 0;
  const now = $derived(later ?? first);

  async function refresh() {
    const own = ++asked;
    const overview = await api.overview().catch(() => undefined);
    if (own !== asked) return;
    later = overview ?? later;
    stale = !overview;
  }

  function refreshInSight() {
    if (!document.hidden) void refresh();
  }

  onMount(() => {
    const timer = setInterval(refreshInSight, REFRESH_MS);
    return () => clearInterval(timer);
  });

  const onchoose = (user: number) => (chosen = user);

  function onchanged() {
    void refresh();
    people.searchAgain();
  }
</script>

<svelte:document onvisibilitychange={refreshInSight} />

<Page title={t("account-owner")} wide>
  <div class="stack">
    <h1 tabindex="-1" {@attach announcePage}>{t("account-owner")}</h1>
    {#if stale}<p class="panel error" role="alert">{t("owner-stale")}</p>{/if}
    <div class="columns">
      <div class="stack">
        <People bind:this={people} marked={now.users} {onchoose} />
        {#if now.approves_hosts && now.bot}<Groups groups={now.groups} {onchanged} />{/if}
        <LiveRooms rooms={now.rooms} count={now.live_rooms} {onchoose} {onchanged} />
      </div>
      <div class="stack">
        <MatchChart counts={now.matches_by_day} />
        <Health {now} {onchanged} />
        <ActionLog entries={now.log} />
      </div>
    </div>
  </div>
</Page>

{#if chosen !== undefined}
  <UserDialog
    id={chosen}
    approves={now.approves_hosts}
    {onchanged}
    onclose={() => (chosen = undefined)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    align-items: start;
    gap: 14px;
  }
</style>
