<!-- Clues: the teams, the words, and a captain's key on request. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { CluesAction } from "../../protocol";
  import MoveButton from "../../table/MoveButton.svelte";
  import Confirm from "../../table/party/Confirm.svelte";
  import Finale from "../../table/party/Finale.svelte";
  import Panes from "../../table/party/Panes.svelte";
  import Stage from "../../table/party/Stage.svelte";
  import SecretToggle from "../../table/scene/SecretToggle.svelte";
  import { secret } from "../../table/secret.svelte";
  import TextMove from "../../table/TextMove.svelte";
  import type { TableProps } from "../types";
  import Picking from "./Picking.svelte";
  import Score from "./Score.svelte";
  import Teams from "./Teams.svelte";
  import Words from "./Words.svelte";

  const table: TableProps<"clues", CluesAction> = $props();
  const { view, scene, actions, inputs, players, viewer, replaying, act } = $derived(table);
  const own = $derived(viewer === null ? undefined : view.players[viewer]);
  const pointed = $derived(view.words[own?.pointing ?? -1]?.text);
  const offered = (type: CluesAction["type"]) => actions.find((action) => action.type === type);
  const ending = $derived(t(own?.captain ? "clues-pass" : "clues-stop"));

  /** The turn whose ending waits to be confirmed. */
  let doubted = $state<number>();
</script>

<Stage {table} art={view.phase === "guess" ? "clues/clue" : "clues/key"} terse={table.awaited}>
  {#snippet news()}
    {#if view.phase === "teams"}<p>{t("clues-summary")}</p>{:else}<Score {view} />{/if}
  {/snippet}
  {#if view.phase === "teams"}
    <Picking {table} />
  {:else if view.phase === "over"}
    <Finale {table}>
      <div class="key"><Words {view} {players} {viewer} showsKey /></div>
      {#snippet after()}<Teams {view} {players} {viewer} />{/snippet}
    </Finale>
  {:else}
    <Panes
      names={[t("clues-words"), t("web-clues-teams")]}
      moment="{view.turns.length} {view.phase}"
      template="minmax(0, 1fr) fit-content(34%) / minmax(0, 1fr)"
    >
      {#snippet first()}
        <Words {view} {players} {viewer} showsKey={secret.shown} {actions} {act} />
      {/snippet}
      {#snippet second()}<Teams {view} {players} {viewer} />{/snippet}
    </Panes>
  {/if}
  {#snippet buttons()}
    {#each inputs as input (input.field)}
      <TextMove label={t("clues-your_clue")} {input} act={(clue) => act(clue as CluesAction)} />
    {/each}
    <!-- A captain thinks ahead in the other team's turn, so the key stays up from turn to turn. -->
    {#if scene.secret}<SecretToggle game="clues" />{/if}
    {#if view.phase === "teams"}
      {#if offered("pass")}
        <button
          class="button"
          aria-pressed={own?.picked && !own.team}
          onclick={() => act({ type: "pass" })}
        >
          {t("clues-by_lot")}
        </button>
      {/if}
    {:else if own && !replaying}
      <MoveButton
        action={offered("pass")}
        act={() => (doubted = view.turns.length)}
        primary={false}
      >
        {ending}
      </MoveButton>
      {#if !own.captain}
        <MoveButton action={offered("uncover")} {act}>
          {pointed ? t("clues-uncover", { word: pointed }) : t("web-clues-uncover")}
        </MoveButton>
      {/if}
    {/if}
  {/snippet}
</Stage>

{#if doubted === view.turns.length && offered("pass")}
  <Confirm
    title="{ending}?"
    warning={t("web-clues-pass-warning")}
    yes={ending}
    onyes={() => act({ type: "pass" })}
    onclose={() => (doubted = undefined)}
  />
{/if}

<style>
  .key {
    height: clamp(210px, 48cqh, 16em);
  }
</style>
