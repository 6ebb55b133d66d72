<!-- Mafia. While the card is down, the table looks and works the same for every role. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { MafiaAction, Seat } from "../../protocol";
  import MoveButton from "../../table/MoveButton.svelte";
  import type { Plate } from "../../table/party/plates";
  import Plates from "../../table/party/Plates.svelte";
  import Stage from "../../table/party/Stage.svelte";
  import SecretCard from "../../table/scene/SecretCard.svelte";
  import { secret } from "../../table/secret.svelte";
  import { tagOf } from "../../table/tag";
  import type { TableProps } from "../types";
  import { secretMarks } from "./marks";
  import News from "./News.svelte";
  import Reveal from "./Reveal.svelte";
  import { artOf, votersFor } from "./town";

  const table: TableProps<"mafia", MafiaAction> = $props();
  const { view, scene, actions, players, viewer, awaited, replaying, act } = $derived(table);
  const night = $derived(view.phase === "night");
  const notes = $derived(secret.shown ? view.notes : null);
  const choosing = $derived(actions.length > 0);

  /** Tonight's choice before it is confirmed. Null is nobody. */
  let selected = $state<Seat | null>();
  const moment = $derived(`${view.phase} ${view.rounds.length} ${choosing} ${awaited}`);
  $effect.pre(() => {
    if (moment) selected = undefined;
  });

  const moveOn = (seat: Seat | null) =>
    actions.find((it) => (seat === null ? it.type === "pass" : "seat" in it && it.seat === seat));
  const isChosen = (seat: Seat | null) =>
    night ? selected === seat : viewer !== null && votersFor(view, seat).includes(viewer);

  function choose(seat: Seat | null) {
    const move = moveOn(seat);
    if (night) selected = seat;
    else if (move) act(move);
  }

  function confirm(move: MafiaAction) {
    act(move);
    if (!awaited) selected = undefined;
  }

  // Any living player can be selected, even one whom this role may not name.
  const plates = $derived(
    view.players.map(({ alive, role }, seat): Plate => {
      const tag = tagOf(scene.seats[seat], players)?.text;
      if (!alive) return { seat, tag, out: true, art: role ? `mafia/${role}` : undefined };
      const press = choosing && view.phase !== "day" ? () => choose(seat) : undefined;
      const plate = { seat, tag, press, chosen: isChosen(seat), voters: votersFor(view, seat) };
      return notes ? { ...plate, ...secretMarks(notes, seat) } : plate;
    }),
  );
  const selectedMove = $derived(selected === undefined ? undefined : moveOn(selected));
  const hint = $derived.by(() => {
    if (selected === undefined) return;
    if (!selectedMove) return t("web-mafia-forbidden");
    const name = selected === null ? t("mafia-nobody-in_text") : (players[selected]?.name ?? "");
    return t("web-mafia-selected", { name });
  });
</script>

<Stage {table} art={artOf(view)} {hint} cramped={secret.shown}>
  {#snippet news()}<News {view} {players} />{/snippet}
  {#if view.phase === "over"}
    <Reveal {table} />
  {:else}
    <Plates {plates} {players} {viewer} />
  {/if}
  {#snippet buttons()}
    <SecretCard game="mafia" {scene} {players} {replaying} omit="mafia-secret-tonight">
      {#if night && !replaying && notes && notes.mafia.length > 1}
        <p>{t("web-mafia-talk")}</p>
      {/if}
    </SecretCard>
    {#if view.notes && !replaying}
      {#if view.phase === "day"}
        <MoveButton action={actions[0]} {act}>{t("mafia-ready")}</MoveButton>
      {:else}
        <button
          class="button"
          aria-pressed={isChosen(null)}
          aria-disabled={!choosing}
          onclick={() => choosing && choose(null)}
        >
          {t("mafia-nobody")}
        </button>
        {#if night}
          <MoveButton action={selectedMove} act={confirm}>{t("web-mafia-confirm")}</MoveButton>
        {/if}
      {/if}
    {/if}
  {/snippet}
</Stage>
