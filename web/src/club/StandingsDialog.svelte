<!-- How the tournament stands, for someone who is at one of its tables. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import Dialog from "../ui/Dialog.svelte";
  import Standings from "./Standings.svelte";
  import { stageOf } from "./tournament";

  const { hall, onclose }: { hall: string; onclose: () => void } = $props();
</script>

<Dialog title={t("tournament-standings")} {onclose}>
  {#await api.room(hall) then { tournament, you }}
    {#if tournament}
      <p>{stageOf(tournament)}</p>
      <Standings {tournament} own={you?.member} />
    {/if}
  {:catch error}
    <p class="error">{(error as Error).message}</p>
  {/await}
</Dialog>
