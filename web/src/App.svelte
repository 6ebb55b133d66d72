<!-- Shows the page that the address names. -->
<script lang="ts">
  import Accounts from "./account/Accounts.svelte";
  import { router } from "./app/router.svelte";
  import { session } from "./app/session.svelte";
  import { unlockSound } from "./app/sound.svelte";
  import { t } from "./app/words.svelte";
  import Club from "./club/Club.svelte";
  import DeadEnd from "./pages/DeadEnd.svelte";
  import Entrance from "./pages/Entrance.svelte";
  import HomePage from "./pages/HomePage.svelte";
  import RoomPage from "./pages/RoomPage.svelte";
  import { entry } from "./room/entry.svelte";
  import Toast from "./ui/Toast.svelte";

  const route = $derived(router.route);
  const here = $derived(route.page === "room" ? route.code : undefined);
  const awayFromTournament = $derived(route.page !== "tv" && !(here && entry.rooms.includes(here)));
</script>

<svelte:window onpopstate={router.sync} onpointerup={unlockSound} onkeydown={unlockSound} />
<svelte:body onclick={router.followLink} />

{#if entry.hall && session.user && awayFromTournament}
  {const hall = $derived(entry.hall)}
  <Club>{#snippet children(club)}<club.TableCall {hall} {here} />{/snippet}</Club>
{/if}
{#if session.banned}
  <DeadEnd message={t("closed-banned")} final />
{:else if route.page === "home"}
  <HomePage />
{:else if route.page === "join" || route.page === "login"}
  {#key route}<Entrance page={route.page} />{/key}
{:else if route.page === "telegram"}
  {#await import("./telegram/pages") then pages}
    <pages.MiniAppPage />
  {:catch}
    <DeadEnd message={t("web-unreachable")} retry={() => location.reload()} />
  {/await}
{:else if route.page === "room"}
  {#key route}
    <RoomPage code={route.code} />
  {/key}
{:else if route.page === "tv"}
  {#key route}
    <Club>{#snippet children(club)}<club.TvPage code={route.code} />{/snippet}</Club>
  {/key}
{:else if route.page === "ratings"}
  <Club>{#snippet children(club)}<club.RatingsPage />{/snippet}</Club>
{:else if route.page !== "account"}
  <DeadEnd message={t("refusal-not_found")} />
{/if}
{#if !session.banned}<Accounts />{/if}
<Toast />
