<!-- Everyone without a seat: the queue, the spectators and, for the host, those who have gone. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import type { Person } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { readmit } from "../host/readmit";
  import type { LiveRoom, Snapshot } from "../live.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    onpick: (person: Person) => void;
  }

  const { live, now, onpick }: Props = $props();
  const { queue, spectators, removed, host } = $derived(now.room);
  // The server counts the queue among the spectators.
  const watchers = $derived(spectators.some.filter(({ id }) => !queue.some((it) => it.id === id)));
  const count = $derived(Math.max(watchers.length, spectators.count - queue.length));
</script>

{#snippet names(people: Person[])}
  {#each people as person (person.id)}
    <button class="clipped" disabled={!now.hosting} onclick={() => onpick(person)}>
      {nameOf(person)}
    </button>
  {/each}
{/snippet}

{#if queue.length > 0}
  <h3>{t("web-queue")} <span class="muted">{queue.length}</span></h3>
  <ul class="queue" aria-label={t("web-queue")}>
    {#each queue as person, index (person.id)}
      <li>
        <button
          class={{ own: person.id === now.you.member }}
          aria-haspopup="dialog"
          onclick={() => onpick(person)}
        >
          <span class="muted display">{index + 1}</span>
          <bdi class="display clipped">{nameOf(person)}</bdi>
          {#if person.id === host}
            <span class="crown" role="img" aria-label={t("web-member-host")}>
              <Icon name="crown" size={13} />
            </span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if !now.hosting}<p class="muted">{t(now.room.rotate ? "rotate-on" : "rotate-off")}.</p>{/if}
{/if}

{#if count > 0}
  <div class="muted">
    <Icon name="eye" size={18} />
    {t("web-spectators", { count })}
    {@render names(watchers)}
    {#if count > watchers.length}+{count - watchers.length}{/if}
  </div>
{/if}

{#if now.hosting && spectators.away.length > 0}
  <div class="muted">
    <Icon name="offline" size={18} />
    {t("web-spectators-away")}
    {@render names(spectators.away)}
  </div>
{/if}

{#if now.hosting && removed.length > 0}
  <h3>{t("web-removed")}</h3>
  <ul class="removed" aria-label={t("web-removed")}>
    {#each removed as person (person.id)}
      <li>
        <bdi class="clipped">{nameOf(person)}</bdi>
        <button
          class="button small"
          aria-label="{t('web-readmit')}: {nameOf(person)}"
          onclick={() => readmit(live, person)}
        >
          {t("web-readmit")}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  h3 {
    margin: 4px 0 -4px;
    font-size: 1rem;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px 8px;
  }

  .queue {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .queue button {
    display: flex;
    align-items: center;
    gap: 7px;
    width: 100%;
    height: 40px;
    padding: 0 8px 0 10px;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    font-size: 0.9rem;
  }

  .queue .own {
    border-color: var(--accent);
    background: var(--sunken);
  }

  .crown {
    padding: 2px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  div,
  .removed li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  div {
    flex-wrap: wrap;
  }

  div button {
    max-width: 140px;
    padding: 6px 10px;
    border-radius: 16px;
    background: var(--sunken);
    color: var(--text);
  }

  .removed bdi {
    flex: 1;
  }
</style>
