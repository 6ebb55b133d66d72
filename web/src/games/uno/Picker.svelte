<!-- A choice that the viewer owes. It covers the piles and, if it must, the seats: never the hand. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { UnoAction, UnoDecision, UnoView } from "../../protocol";
  import { COLOURS } from "../../table/faces/colours";
  import ColourSymbol from "../../table/faces/ColourSymbol.svelte";
  import MoveButton from "../../table/MoveButton.svelte";
  import Chip from "../../ui/Chip.svelte";
  import type { Player } from "../types";

  interface Props {
    decision: UnoDecision;
    view: UnoView;
    actions: UnoAction[];
    players: Player[];
    act: (action: UnoAction) => void;
  }

  const { decision, view, actions, players, act }: Props = $props();
</script>

<div class="anchor">
  <div
    class={["picker", { many: decision.type === "swap" && actions.length > 7 }]}
    data-arrows
    role="group"
    aria-label={t(`uno-prompt-${decision.type}`)}
  >
    {#if decision.type === "challenge"}
      <p>
        {t("web-uno-challenge-terms", {
          name: players[decision.by]?.name ?? "",
          on: t(`scene-colour-${decision.on}`),
          named: t(`scene-colour-${view.colour ?? decision.on}`),
        })}
      </p>
    {/if}
    {#each actions as action (JSON.stringify(action))}
      {#if action.type === "colour"}
        {const { fill, ink } = $derived(COLOURS[action.colour])}
        <button
          class="button colour"
          data-move
          style:background={fill}
          style:color={ink}
          onclick={() => act(action)}
        >
          <ColourSymbol colour={action.colour} size={26} />{t(`scene-colour-${action.colour}`)}
        </button>
      {:else if action.type === "swap"}
        {const count = $derived(view.players[action.seat]?.cards ?? 0)}
        <button class="button player" data-move onclick={() => act(action)}>
          <Chip seat={action.seat} size={22} />
          <span>
            <bdi class="clipped">{players[action.seat]?.name}</bdi>
            <small>{t("scene-cards", { count })}</small>
          </span>
        </button>
      {:else if action.type === "accept" && view.stack}
        <MoveButton {action} {act}>{t("uno-take_stack", { count: view.stack })}</MoveButton>
      {:else if action.type === "accept" || action.type === "challenge"}
        <MoveButton {action} {act}>{t(`uno-${action.type}`)}</MoveButton>
      {/if}
    {/each}
  </div>
</div>

<style>
  /* Centres the picker where it fits, and lets it grow upwards where it does not. */
  .anchor {
    position: absolute;
    inset: 0 8px;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
  }

  .picker {
    display: grid;
    flex: none;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 9px 8px;
    max-width: 440px;
    width: 100%;
    margin: auto;
    padding: 9px 10px 12px;
    border-radius: 18px;
    background: var(--felt-deep);
    box-shadow: 0 6px 28px #0008;
    animation: pop 200ms ease-out;
  }

  p {
    grid-column: 1 / -1;
    font-size: 0.85rem;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .colour {
    --edge: #0007;

    min-height: clamp(46px, 32cqh, 76px);
    font-size: 1.1rem;
  }

  .player {
    justify-content: start;
    min-height: 42px;
    padding: 2px 10px;
    font-size: 0.9rem;
    text-align: start;
  }

  .player span {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }

  .many {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    column-gap: 5px;
    padding-inline: 6px;
  }

  .many .player {
    gap: 4px;
    padding-inline: 5px;
    font-size: 0.8rem;
  }

  small {
    color: var(--muted);
  }

  @keyframes pop {
    from {
      scale: 0.92;
      opacity: 0;
    }
  }
</style>
