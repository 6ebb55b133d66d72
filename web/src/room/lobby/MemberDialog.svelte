<!-- One member in full, and what the viewer may do about them. -->
<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import type { Person } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import LeaveDialog from "../LeaveDialog.svelte";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import { stakeOf } from "../stakes";
  import OrderQuestion, { type Order } from "./OrderQuestion.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    person: Person;
    onclose: () => void;
  }

  const { live, now, person, onclose }: Props = $props();
  const player = $derived(now.room.members.find(({ id }) => id === person.id));
  const own = $derived(person.id === now.you.member);
  const commanded = $derived(now.hosting && !own);
  let asked = $state<Order>();
  let forfeited = $state<"match" | "tournament">();

  function order(type: Order) {
    const { phase, tournament } = now.room;
    const underWay = phase === "playing" || (tournament?.stage ?? "entry") !== "entry";
    // Between matches one's own seat can be taken again, and a bot added again.
    if (own) forfeited = stakeOf(now);
    else if (!person.bot || underWay) asked = type;
    if (forfeited || asked) return;
    void live.send({ type, member: person.id });
    onclose();
  }
</script>

{#if forfeited}
  <LeaveDialog
    {live}
    command={{ type: "unseat", member: person.id }}
    from={forfeited}
    yes={t("web-unseat-self-yes")}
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
      {:else}
        {t(player ? "web-not-connected" : "web-spectator")}
      {/if}
      {#if player}<br />{t("web-wins", { count: player.score })}{/if}
    </p>
    {#if player && !person.bot}
      {#if commanded}
        <button class="button" onclick={() => order("make_host")}>{t("web-make-host")}</button>
      {/if}
      {#if commanded || own}
        <button class="button" onclick={() => order("unseat")}>
          {t(own ? "web-unseat-self" : "web-unseat")}
        </button>
      {/if}
    {/if}
    {#if commanded}
      <button class="button danger" onclick={() => order("kick")}>
        {t(person.bot ? "web-remove-bot" : "web-kick")}
      </button>
    {/if}
  </Dialog>
{/if}
