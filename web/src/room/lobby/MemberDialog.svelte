<!-- One member in full, and what the viewer may do about them. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import type { Command, Person } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import { readmit } from "../host/readmit";
  import { canBeStoodIn } from "../inPlay";
  import LeaveDialog from "../LeaveDialog.svelte";
  import { leavingCosts } from "../leaving";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import OrderQuestion, { type Order } from "./OrderQuestion.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    person: Person;
    onclose: () => void;
  }

  const { live, now, person, onclose }: Props = $props();
  const room = $derived(now.room);
  const isThem = ({ id }: Person) => id === person.id;
  const player = $derived(room.members.find(isThem));
  const place = $derived(room.queue.findIndex(isThem) + 1);
  const removed = $derived(room.removed.some(isThem));
  const tally = $derived(room.evening.find(isThem));
  const own = $derived(person.id === now.you.member);
  const commanded = $derived(now.hosting && !own);
  let asked = $state<Order>();
  /** How the viewer gives up their own seat or place, while they are asked whether to. */
  let leaving = $state.raw<Command>();

  // A bot that has gone is nobody any more.
  $effect(() => {
    if (person.bot && !player) onclose();
  });

  function send(command: Command) {
    void live.send(command);
    onclose();
  }

  function order(type: Order) {
    const underWay = room.phase === "playing" || (room.tournament?.stage ?? "entry") !== "entry";
    // Between matches a bot can be added again.
    if (!person.bot || underWay) asked = type;
    else send({ type, member: person.id });
  }

  function stepAside() {
    const command: Command = place
      ? { type: "queue", waiting: false }
      : { type: "unseat", member: person.id };
    if (leavingCosts(now, true).length > 0) leaving = command;
    else send(command);
  }
</script>

{#if leaving}
  <LeaveDialog
    {live}
    {now}
    command={leaving}
    yes={t(leaving.type === "queue" ? "web-stop-waiting" : "web-unseat-self-yes")}
    {onclose}
  />
{:else if asked}
  <OrderQuestion {live} {now} order={asked} {person} {onclose} />
{:else}
  <Dialog title={nameOf(person)} {onclose}>
    <p class="muted">
      {#if person.bot}
        {t(`bot-about-${person.bot.kind}`)}
      {:else if player?.connected}
        {t("web-connected-by", {
          channels: player.channels.map((channel) => t(`channel-${channel}`)).join(", "),
        })}
      {:else if place}
        {t("web-member-queued", { place })}
      {:else if removed}
        {t("web-member-removed")}
      {:else}
        {t(!player && room.spectators.some.some(isThem) ? "web-spectator" : "web-not-connected")}
      {/if}
      {#if player ?? tally}<br />{t("web-wins", { count: player?.score ?? tally?.wins ?? 0 })}{/if}
      {#if tally?.fools}· {t("evening-fools", { count: tally.fools })}{/if}
    </p>
    {#if commanded && canBeStoodIn(now, person.id)}
      <button class="button" onclick={() => send({ type: "stand_in", member: person.id })}>
        {t("web-stand-in")}
      </button>
    {/if}
    {#if (player ?? place) && !person.bot}
      {#if commanded}
        <button class="button" onclick={() => order("make_host")}>{t("web-make-host")}</button>
        {#if player}
          <button class="button" onclick={() => order("unseat")}>{t("web-unseat")}</button>
        {/if}
      {:else if own}
        <button class="button" onclick={stepAside}>
          {t(player ? "web-unseat-self" : "web-stop-waiting")}
        </button>
      {/if}
    {/if}
    {#if commanded && removed}
      <button class="button" onclick={() => readmit(live, person).then(onclose)}>
        {t("web-readmit")}
      </button>
    {:else if commanded}
      <button class="button danger" onclick={() => order("kick")}>
        {t(person.bot ? "web-remove-bot" : "web-kick")}
      </button>
    {/if}
  </Dialog>
{/if}
