<!-- How the bot and the backups are doing, and the warning before a restart. -->
<script lang="ts">
  import Section from "../account/Section.svelte";
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import type { Overview } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import { api } from "./api";
  import { dateOf } from "./dates";

  const TROUBLES = ["unreachable", "undelivered", "contested", "off"];

  const { now, onchanged }: { now: Overview; onchanged: () => void } = $props();

  const task = new Task();
  let asking = $state(false);
  let minutes = $state<number | null>(5);
  const { bot, backups } = $derived(now);
  const latest = $derived(backups?.days.at(-1));

  async function announce() {
    await api.announceRestart(Math.ceil(minutes ?? 0));
    asking = false;
    toast.show(t("owner-done"));
    onchanged();
  }
</script>

<Section title={t("owner-server")}>
  <div>
    <b>{t("owner-bot")}</b>
    <p class={TROUBLES.includes(bot ?? "") ? "error" : "muted"}>
      {t(`owner-bot-${bot ?? "none"}`)}
    </p>
  </div>
  <div>
    <b>{t("owner-backups")}</b>
    <p class="muted">
      {#if backups && latest}
        {t("owner-backups-kept", {
          date: dateOf(new Date(`${latest}T12:00`)),
          count: backups.days.length,
          most: backups.most,
        })}
      {:else}
        {t(backups ? "owner-backups-soon" : "owner-backups-off")}
      {/if}
    </p>
    {#if backups?.failure}<p class="error">
        {t("owner-backups-failed")} <span lang="en">{backups.failure}</span>
      </p>{/if}
  </div>
  <div>
    <b>{t("owner-hosts")}</b>
    <p class="muted">{t(now.approves_hosts ? "owner-hosts-approved" : "owner-hosts-anyone")}</p>
  </div>
  <button class="button" aria-haspopup="dialog" onclick={() => (asking = true)}>
    {t("owner-restart")}
  </button>
</Section>

{#if asking}
  <Dialog title={t("owner-restart")} onclose={() => (asking = false)}>
    <Form {task} work={announce}>
      <p>{t("owner-restart-about")}</p>
      <label>
        <span class="label">{t("owner-restart-minutes")}</span>
        <input
          class="field"
          type="number"
          inputmode="numeric"
          aria-invalid={task.error !== null}
          bind:value={minutes}
        />
      </label>
      <button class="button primary">{t("owner-restart-send")}</button>
    </Form>
  </Dialog>
{/if}
