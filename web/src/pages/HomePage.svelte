<!-- The front page: create a room, go to one by its code, or return to your own. -->
<script lang="ts">
  import { router } from "../app/router.svelte";
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import { GAMES } from "../games";
  import Cover from "../games/Cover.svelte";
  import { genreOf, sizeOf } from "../games/facts";
  import { api } from "../net/api";
  import type { GameId, NewRoom } from "../protocol";
  import Deferred from "../room/Deferred.svelte";
  import Chip from "../ui/Chip.svelte";
  import { announcePage } from "../ui/focus";
  import Form from "../ui/Form.svelte";
  import NameField from "../ui/NameField.svelte";
  import Page from "./Page.svelte";

  const ROOMS_SHOWN = 3;
  const task = new Task();
  const gameTask = new Task();
  let name = $state(session.knownName);
  let explained = $state<GameId>();

  // The list of rooms may have changed since the app started.
  if (session.user) void session.refresh();

  async function create(room: NewRoom = {}) {
    await session.beNamed(name);
    router.go(`r/${(await api.createRoom(room)).code}`);
  }
</script>

<Page wide>
  <div class="hero felt">
    <div class="stack">
      <div class="chips">
        {#each { length: 6 }, seat (seat)}
          <span style:--order={seat}><Chip {seat} /></span>
        {/each}
      </div>
      <h1 tabindex="-1" {@attach announcePage}>{t("web-home-headline")}</h1>
      <p class="pitch">{t("web-home-pitch")}</p>
    </div>
    <div class="stack start">
      <Form {task} work={create}>
        <NameField bind:value={name} invalid={task.error?.code === "bad_name"} />
        <button class="button primary">{t("web-create")}</button>
        <a class="button" href="join" onclick={() => (session.typedName = name)}>
          {t("web-join-by-code")}
        </a>
        <div class="buttons">
          <button
            type="button"
            class="button small"
            onclick={() => task.run(() => create({ tournament: {} }))}
          >
            {t("web-tournament")}
          </button>
          <a class="button small" href="ratings">{t("web-ratings")}</a>
        </div>
      </Form>
      {#each session.rooms.slice(0, ROOMS_SHOWN) as code (code)}
        <a class="back display" href="r/{code}">{t("web-back-to-room", { code })}</a>
      {/each}
    </div>
  </div>

  <ul aria-label={t("web-games")}>
    {#each GAMES as game (game)}
      <li>
        <button class="panel" aria-haspopup="dialog" onclick={() => (explained = game)}>
          <span class="cover felt"><Cover {game} /></span>
          <span>
            <span class="name display">{t(`${game}-name`)} <small>{genreOf(game)}</small></span>
            <span class="muted">{t(`${game}-summary`)}</span>
            <span class="size muted">{sizeOf(game)}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
</Page>

{#if explained}
  {const onclose = () => (explained = undefined)}
  <Deferred {onclose}>
    {#snippet children(parts)}{#if explained}
        <parts.RulesDialog game={explained} {onclose}>
          <Form task={gameTask} work={() => create({ game: explained })}>
            <NameField bind:value={name} invalid={gameTask.error?.code === "bad_name"} />
            <button class="button primary">{t("web-create")}</button>
          </Form>
        </parts.RulesDialog>{/if}{/snippet}
  </Deferred>
{/if}

<style>
  .hero {
    display: grid;
    align-items: center;
    gap: 22px 56px;
    padding: clamp(20px, 5vw, 56px);
    border-radius: 26px;
  }

  h1 {
    font-size: clamp(1.9rem, 4.6vw, 3.3rem);
    line-height: 1.05;
  }

  .pitch {
    color: var(--muted);
    font-size: clamp(1rem, 1.8vw, 1.2rem);
  }

  .chips {
    display: flex;
    gap: 6px;
  }

  .chips span {
    width: clamp(32px, 4vw, 46px);
    animation: land 500ms calc(var(--order) * 70ms) backwards cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  .start :global(.field) {
    background: var(--paper);
    color: var(--ink);
  }

  .back {
    justify-self: center;
    padding: 4px;
    color: var(--gold);
    text-underline-offset: 4px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
    gap: 12px;
  }

  li button {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    height: 100%;
    padding: 10px;
    text-align: start;
  }

  .cover {
    flex: none;
    width: clamp(84px, 24vw, 104px);
    border-radius: 12px;
  }

  small {
    display: inline-block;
    padding: 2px 8px;
    border-radius: 9px;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.72rem;
    vertical-align: 2px;
  }

  .size {
    display: block;
    font-weight: 700;
  }

  .name {
    display: block;
    margin-bottom: 2px;
    font-size: 1.15rem;
  }

  @media (min-width: 760px) {
    .hero {
      grid-template-columns: 1fr 320px;
    }
  }

  @keyframes land {
    from {
      translate: 0 -18px;
      opacity: 0;
    }
  }
</style>
