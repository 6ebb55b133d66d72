<!-- Spy. Until the spy is caught, only the open card leads to a guess. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { SpyAction, SpyPlace } from "../../protocol";
  import MoveButton from "../../table/MoveButton.svelte";
  import Confirm from "../../table/party/Confirm.svelte";
  import Panes from "../../table/party/Panes.svelte";
  import type { Plate } from "../../table/party/plates";
  import Plates from "../../table/party/Plates.svelte";
  import Stage from "../../table/party/Stage.svelte";
  import SecretCard from "../../table/scene/SecretCard.svelte";
  import { secret } from "../../table/secret.svelte";
  import { tagOf } from "../../table/tag";
  import { say } from "../phrases";
  import type { TableProps } from "../types";
  import { artOf, placeName, progressOf, votersFor } from "./facts";
  import Places from "./Places.svelte";
  import Reveal from "./Reveal.svelte";

  const table: TableProps<"spy", SpyAction> = $props();
  const { view, scene, actions, players, viewer, replaying, act } = $derived(table);
  const playing = $derived(viewer !== null && !replaying);
  const voting = $derived(view.phase === "vote");
  const offered = (type: SpyAction["type"]) => actions.find((action) => action.type === type);
  const ownVote = $derived(voting ? view.votes.find(({ by }) => by === viewer) : undefined);

  let wantsToGuess = $state(false);
  const guessing = $derived(offered("guess") && (view.phase === "guess" || wantsToGuess));
  /** The guess that waits to be confirmed. Null is giving up. */
  let guess = $state<SpyPlace | null>();
  $effect.pre(() => {
    if (!secret.shown) wantsToGuess = false;
    if (!guessing) guess = undefined;
  });

  const plates = $derived(
    view.present.map((present, seat): Plate => {
      const vote = actions.find((action) => action.type === "vote" && action.seat === seat);
      return {
        seat,
        tag: tagOf(scene.seats[seat], players)?.text,
        art: view.phase === "guess" && seat === view.spy ? "spy/spy" : undefined,
        out: !present,
        chosen: ownVote?.seat === seat,
        voters: voting ? [] : votersFor(view, seat),
        press: vote && (() => act(vote)),
      };
    }),
  );
  const crowded = $derived(players.length > 8);
</script>

<Stage
  {table}
  art={artOf(view)}
  hint={wantsToGuess ? t("spy-prompt-which") : undefined}
  cramped={secret.shown}
>
  {#snippet news()}<p>{say(progressOf(view), players)}</p>{/snippet}
  {#if view.phase === "over"}
    <Reveal {table} />
  {:else}
    <Panes
      names={[t("spy-places"), t("web-players")]}
      moment="{view.phase} {wantsToGuess}"
      leading={view.phase === "questions" || guessing ? 0 : 1}
      template="minmax(0, 1fr) minmax(0, {crowded ? 1.15 : 0.7}fr) / minmax(0, 1fr)"
    >
      {#snippet first()}
        {#key view.places.join()}
          <Places
            places={view.places}
            {playing}
            onguess={guessing ? (place) => (guess = place) : undefined}
          />
        {/key}
      {/snippet}
      {#snippet second()}<Plates {plates} {players} {viewer} />{/snippet}
    </Panes>
  {/if}
  {#snippet buttons()}
    <SecretCard game="spy" {scene} {players} {replaying}>
      {#snippet aside()}
        {#if offered("guess") && view.phase !== "guess"}
          <button
            class="button small"
            aria-pressed={wantsToGuess}
            onclick={() => (wantsToGuess = !wantsToGuess)}
          >
            {t("spy-guess")}
          </button>
        {/if}
      {/snippet}
      {#if playing}<p>{t("web-spy-crossing")}</p>{/if}
    </SecretCard>
    {#if playing && view.phase === "questions"}
      <MoveButton action={offered("ready")} {act} primary={false}>{t("spy-ready")}</MoveButton>
    {:else if offered("pass")}
      <button
        class="button"
        aria-pressed={voting ? ownVote?.seat === null : undefined}
        onclick={() => (voting ? act({ type: "pass" }) : (guess = null))}
      >
        {t(voting ? "spy-no_vote" : "spy-give_up")}
      </button>
    {/if}
  {/snippet}
</Stage>

{#if guess !== undefined}
  {const place = $derived(guess)}
  <Confirm
    title={place ? t("web-spy-guess", { place: placeName(place) }) : t("web-spy-give_up")}
    warning={t(place ? "web-spy-guess-warning" : "web-spy-give_up-warning")}
    yes={t(place ? "spy-guess" : "spy-give_up")}
    onyes={() => act(place ? { type: "guess", place } : { type: "pass" })}
    onclose={() => (guess = undefined)}
  />
{/if}
