<!-- What an invited guest sees: who is inside, one field and one button. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { nameOf, t } from "../app/words.svelte";
  import Cover from "../games/Cover.svelte";
  import { api } from "../net/api";
  import { offersQueue } from "../net/refusals";
  import type { RoomPage } from "../protocol";
  import Chip from "../ui/Chip.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import NameField from "../ui/NameField.svelte";
  import Page from "./Page.svelte";

  interface Props {
    page: RoomPage;
    /** There is no seat to be had just now. */
    watching: boolean;
    /** Called after each try at joining, since a refusal also means that the room has changed. */
    onattempt: () => Promise<void>;
  }

  const { page, watching, onattempt }: Props = $props();
  const title = $derived(
    page.fixture
      ? t("web-tournament")
      : t(page.tournament ? "web-invited-tournament" : "web-invited", { name: nameOf(page.host) }),
  );
  const queues = $derived(offersQueue(page.seat_refusal) && !page.fixture);
  const task = new Task();
  let name = $state(session.knownName);

  async function enter(spectator: boolean) {
    await session.beNamed(name);
    // The last seat may have gone while the name was typed.
    await api.join(page.code, { spectator, waiting: !spectator }).finally(onattempt);
  }
</script>

<Page {title}>
  <div class="banner felt">
    <div class="cover"><Cover game={page.game} /></div>
    <h1>{title}</h1>
    <p class="muted">{t(`${page.game}-name`)} · {page.name ?? page.code}</p>
    <ul aria-label={t("web-players")}>
      {#each page.members as member, seat (member.id)}
        <li><Chip {seat} size={18} /><bdi class="clipped">{nameOf(member)}</bdi></li>
      {/each}
    </ul>
  </div>
  <div class="panel">
    <Form {task} work={() => enter(watching && !queues)}>
      {#if watching && !task.error}
        <p>
          {t(`refusal-${page.seat_refusal ?? ""}`)}
          {#if page.waiting > 0}{t("web-queue-length", { count: page.waiting })}{/if}
        </p>
      {/if}
      <NameField bind:value={name} invalid={task.error?.code === "bad_name"} />
      <button class="button primary">
        {t(queues ? "web-wait-for-seat" : watching ? "web-watch" : "web-join")}
      </button>
      {#if queues}
        <button type="button" class="button" onclick={() => task.run(() => enter(true))}>
          {t("web-just-watch")}
        </button>
      {/if}
      {#if page.invite.telegram}
        <a class="button" href={page.invite.telegram.url} target="_blank">
          <Icon name="telegram" />{t("web-telegram-join")}
        </a>
      {/if}
    </Form>
  </div>
</Page>

<style>
  .banner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px;
    padding: 8px 16px 18px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .cover {
    width: clamp(120px, 22vh, 200px);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    margin-top: 6px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 150px;
    padding: 4px 12px 4px 8px;
    border-radius: 20px;
    background: var(--sunken);
    font-size: 0.875rem;
  }
</style>
