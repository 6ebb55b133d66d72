<!-- The spy, the place, and whom the votes fell on. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import Finale from "../../table/party/Finale.svelte";
  import PlayerPlate from "../../table/party/PlayerPlate.svelte";
  import Unmasked from "../../table/party/Unmasked.svelte";
  import type { TableProps } from "../types";
  import { placeName, votersFor } from "./facts";

  const MOST_SUSPECTS = 4;
  const { table }: { table: Omit<TableProps<"spy">, "act"> } = $props();
  const { view, players, viewer } = $derived(table);
  const suspects = $derived(
    players
      .map(({ seat }) => ({ seat, voters: votersFor(view, seat) }))
      .filter(({ voters }) => voters.length > 0)
      .sort((one, other) => other.voters.length - one.voters.length)
      .slice(0, MOST_SUSPECTS),
  );
</script>

<Finale {table}>
  {#if view.spy !== null && view.place}
    <Unmasked art="spy/spy" label={t("spy-tag-spy")} text={players[view.spy]?.name ?? ""} />
    <Unmasked art="spy/place" label={t("web-spy-place")} text={placeName(view.place)} />
  {/if}
  {#if suspects.length > 0}
    <ul aria-label={t("spy-title-vote")}>
      {#each suspects as suspect (suspect.seat)}
        {const art = $derived(suspect.seat === view.spy ? "spy/spy" : undefined)}
        <PlayerPlate plate={{ ...suspect, art }} {players} own={suspect.seat === viewer} />
      {/each}
    </ul>
  {/if}
</Finale>

<style>
  ul {
    display: grid;
    grid-auto-rows: 3.4em;
    grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
    gap: 0.6em 0.4em;
    padding-top: 0.5em;
  }
</style>
