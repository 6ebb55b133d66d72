<!-- Shows the account, history or owner's page that the address names. -->
<script lang="ts">
  import HistoryPage from "../history/HistoryPage.svelte";
  import ReplayPage from "../history/ReplayPage.svelte";
  import Owner from "../owner/Owner.svelte";
  import AccountPage from "./AccountPage.svelte";
  import { refreshUser } from "./logins";
  import Loaded from "./Loaded.svelte";
  import ResetPage from "./ResetPage.svelte";
  import VerifyPage from "./VerifyPage.svelte";

  const { path }: { path: string } = $props();
</script>

{#if path === "verify"}
  <VerifyPage />
{:else if path === "reset"}
  <ResetPage />
{:else}
  <!-- The login may have ended elsewhere since the app last asked. -->
  <Loaded load={refreshUser}>
    {#if path === "account"}
      <AccountPage />
    {:else if path === "owner"}
      <Owner />
    {:else if path === "history"}
      <HistoryPage />
    {:else}
      <ReplayPage id={path.slice("m/".length)} />
    {/if}
  </Loaded>
{/if}
