<!-- A room inside Telegram, which says who opened it. -->
<script lang="ts">
  import { onMount } from "svelte";

  import { keep } from "../app/address";
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { words } from "../app/words.svelte";
  import { api } from "../net/api";
  import { useToken } from "../net/request";
  import DeadEnd from "../pages/DeadEnd.svelte";
  import HomePage from "../pages/HomePage.svelte";
  import RoomPage from "../pages/RoomPage.svelte";
  import Waiting from "../pages/Waiting.svelte";
  import { fitIntoTelegram } from "./fitIn";
  import { launch } from "./miniApp";

  const { initData, code, version } = launch();
  const task = new Task();
  let loggedIn = $state(false);

  function logIn() {
    return task.run(async () => {
      const { token, user } = await api.miniAppLogin(initData);
      useToken(token);
      await Promise.all([session.refresh(), words.load(user.lang)]);
      loggedIn = true;
    });
  }

  onMount(() => {
    keep({ miniApp: version });
    fitIntoTelegram();
    void logIn();
  });
</script>

{#if task.error}
  <DeadEnd message={task.error.message} retry={logIn} />
{:else if !loggedIn}
  <Waiting />
{:else if code}
  <RoomPage {code} />
{:else}
  <HomePage />
{/if}
