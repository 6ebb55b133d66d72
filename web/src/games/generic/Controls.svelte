<!-- The viewer's buttons, menus and fields. An open menu takes the place of them all. -->
<script lang="ts" module>
  import type { Control } from "../../protocol";

  export type Menu = Extract<Control, { type: "menu" }>;
</script>

<script lang="ts">
  import { t, words } from "../../app/words.svelte";
  import type { Button, ControlGroup, GameAction, GameId } from "../../protocol";
  import { isForTable } from "../../table/keys";
  import TextMove from "../../table/TextMove.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { say } from "../phrases";
  import { getTable } from "./context";
  import Label from "./Label.svelte";

  interface Props {
    game: GameId;
    groups: ControlGroup[];
    /** The menu that is open. */
    menu: Menu | undefined;
    onmenu: (menu?: Menu) => void;
    /** A line above the buttons. */
    hint?: string;
    act: (action: GameAction) => void;
  }

  const MOST_IN_MENU_ROW = 4;
  const { game, groups, menu, onmenu, hint, act }: Props = $props();
  const table = getTable();
  const id = $props.id();

  /** What a row of menus chooses, if the game has words for that. */
  const caption = $derived(
    words.bundle?.hasMessage(`web-${game}-menus`) ? t(`web-${game}-menus`) : undefined,
  );
  const isMenus = ({ controls }: ControlGroup) => controls.every(({ type }) => type === "menu");
  /** Menus that need several rows go in one that scrolls, or they would cover the table. */
  const isStrip = (group: ControlGroup) => group.controls.length > group.per_row && isMenus(group);

  function closeOnEscape(press: KeyboardEvent) {
    if (menu && press.key === "Escape" && isForTable(press)) onmenu();
  }
</script>

<svelte:window onkeydown={closeOnEscape} />

{#snippet button({ label, action, quiet }: Button)}
  <button
    class={["button", { primary: !quiet }]}
    aria-label={say(label, table.players)}
    aria-disabled={action === undefined}
    data-move={action === undefined ? undefined : ""}
    onclick={() => action !== undefined && table.pick(action)}
  >
    <Label phrase={label} />
  </button>
{/snippet}

<div
  class={["controls", { captioned: caption }]}
  role="group"
  aria-label={menu ? say(menu.prompt, table.players) : t("web-generic-moves")}
  data-arrows
>
  {#if menu}
    <div
      class="group"
      style:--per-row={Math.min(MOST_IN_MENU_ROW, Math.ceil((menu.buttons.length + 1) / 2))}
    >
      {#each menu.buttons as choice, index (index)}{@render button(choice)}{/each}
      <button class="button" aria-label={t("web-generic-back")} onclick={() => onmenu()}>
        <Icon name="previous" />
      </button>
    </div>
  {:else}
    {#if hint}<p class="muted">{hint}</p>{/if}
    {#each groups as group, index (index)}
      {const captionId = $derived(caption && isMenus(group) ? `${id}-${index}` : undefined)}
      {#if captionId}<p id={captionId} class="caption muted">{caption}</p>{/if}
      <div
        class={["group", { strip: isStrip(group) }]}
        style:--per-row={group.per_row}
        role={captionId && "group"}
        aria-labelledby={captionId}
      >
        <!-- By label, so that a button never comes to mean another move under a finger. -->
        {#each group.controls as control, at (`${at} ${JSON.stringify(control.label)}`)}
          {#if control.type === "button"}
            {@render button(control)}
          {:else if control.type === "menu"}
            <button class="button" aria-haspopup="true" data-move onclick={() => onmenu(control)}>
              <Label phrase={control.label} />
            </button>
          {:else}
            <TextMove label={say(control.label, table.players)} input={control.input} {act} />
          {/if}
        {/each}
      </div>
    {/each}
  {/if}
</div>

<style>
  /* It keeps the height of two rows, so that the table does not jump when the turn comes. */
  .controls {
    --gap: 5px;
    --caption: 0px;
    --height: calc(104px + var(--caption));

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    width: 100%;
    max-width: 520px;
    min-height: var(--height);
    max-height: max(var(--height), 42cqh);
    padding: 4px 8px 6px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .captioned {
    --caption: 16px;
  }

  p {
    text-align: center;
  }

  /* With the gap below it, it takes the height of `--caption`. */
  .caption {
    margin-block: -3px -5px;
    font-size: 0.825rem;
    line-height: 16px;
  }

  .group {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px var(--gap);
  }

  .group > button.button {
    flex: 1 0 calc((99.9% + var(--gap)) / var(--per-row) - var(--gap));
    min-width: 0;
    min-height: 43px;
    padding: 0 4px;
    border-radius: 12px;
    outline-offset: 0;
    font-size: 1.05rem;
  }

  /* Half a button shows at its end, to say that there are more. */
  .strip {
    flex-wrap: nowrap;
    justify-content: start;
    margin: -4px -3px;
    padding: 4px 3px;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .group.strip > button.button {
    flex: 0 0 calc(100% / (var(--per-row) - 0.5) - var(--gap));
  }

  /* A mouse cannot swipe. */
  @media (pointer: fine) {
    .strip {
      scrollbar-width: thin;
    }

    .controls {
      --height: calc(116px + var(--caption));
    }
  }

  /* With room for it the strip wraps, and a wheel can scroll it. Part of a third row shows. */
  @container table (min-width: 760px) and (min-height: 431px) {
    .strip {
      flex-wrap: wrap;
      max-height: 122px;
      overflow: hidden auto;
    }

    .group.strip > button.button {
      flex-basis: 40px;
    }
  }
</style>
