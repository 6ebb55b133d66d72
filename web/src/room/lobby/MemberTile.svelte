<!-- A player at a glance: their mark, where they are connected, whether they are ready, their wins. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import type { Member } from "../../protocol";
  import Chip from "../../ui/Chip.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    member: Member;
    /** Negative for a player who has no mark yet. */
    seat: number;
    host: boolean;
    own: boolean;
    scored: boolean;
    onpick: () => void;
  }

  const { member, seat, host, own, scored, onpick }: Props = $props();
  const away = $derived(!member.bot && !member.connected);
  const ready = $derived(member.ready && !member.bot && !away);
  const standing = $derived.by(() => {
    if (member.bot) return "bot";
    if (away) return "offline";
    if (ready) return "ready";
    if (host) return "host";
    return own ? "you" : "here";
  });
</script>

<button class={{ own, away }} aria-haspopup="dialog" onclick={onpick}>
  <span class="mark">
    {#if seat >= 0}<Chip {seat} size={30} />{:else}<Icon name="people" />{/if}
    {#if host}<span class="crown"><Icon name="crown" size={13} /></span>{/if}
  </span>
  <span class="about">
    <bdi class="display clipped">{nameOf(member)}</bdi>
    <span class={["standing", { ready }]}>
      {#if member.bot}<Icon name="bot" size={14} />{/if}
      {#each member.channels as channel (channel)}
        <span role="img" aria-label={t(`channel-${channel}`)} title={t(`channel-${channel}`)}>
          <Icon name={channel} size={14} />
        </span>
      {/each}
      <span class="clipped">{t(`web-member-${standing}`)}</span>
      {#if host && standing !== "host"}<span class="unseen">{t("web-member-host")}</span>{/if}
    </span>
  </span>
  {#if scored}
    <span class="score display" role="img" aria-label={t("web-wins", { count: member.score })}>
      <Icon name="trophy" size={11} />{member.score}
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    height: 100%;
    padding: 0 6px 0 8px;
    border: 1.5px solid transparent;
    border-radius: 14px;
    background: var(--sunken);
    text-align: start;
    animation: arrive 250ms ease-out;
  }

  .own {
    border-color: var(--accent);
  }

  .mark {
    position: relative;
  }

  .away .mark {
    opacity: 0.4;
  }

  .crown {
    position: absolute;
    top: -7px;
    left: -6px;
    padding: 2px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  .about {
    display: grid;
    min-width: 0;
  }

  bdi {
    font-size: 0.95rem;
    line-height: 1.3;
  }

  .standing {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .ready {
    color: var(--good);
    font-weight: 700;
  }

  .score {
    position: absolute;
    top: -7px;
    right: -3px;
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 2px 6px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
  }

  @keyframes arrive {
    from {
      scale: 0.9;
      opacity: 0;
    }
  }
</style>
