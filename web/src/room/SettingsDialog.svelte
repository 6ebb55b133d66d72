<!-- A member's own choices: name, language, and leaving. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { LANGUAGES, t, words } from "../app/words.svelte";
  import type { Lang } from "../protocol";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import NameField from "../ui/NameField.svelte";
  import type { LiveRoom, Snapshot } from "./live.svelte";

  const { live, now, onclose }: { live: LiveRoom; now: Snapshot; onclose: () => void } = $props();
  const task = new Task();
  let name = $state(session.user?.name ?? "");
  let confirming = $state(false);

  const withdraws = $derived.by(() => {
    const { fixture, tournament } = now.room;
    const own = tournament?.standings.find(({ id }) => id === now.you.member);
    return !!now.me && (!!fixture || (own?.status === "in" && tournament?.stage !== "over"));
  });

  async function rename() {
    await session.beNamed(name);
    onclose();
  }

  function leave() {
    const forfeits = now.room.phase === "playing" && now.you.seat !== null;
    if ((forfeits || withdraws) && !confirming) confirming = true;
    else void live.send({ type: "leave" });
  }
</script>

<Dialog title={t("web-settings")} {onclose}>
  <Form {task} work={rename}>
    <div class="rename">
      <NameField bind:value={name} invalid={task.error?.code === "bad_name"} />
      <button class="button">{t("web-save")}</button>
    </div>
  </Form>
  <Choice
    label={t("web-language")}
    choices={Object.keys(LANGUAGES) as Lang[]}
    value={words.lang}
    name={(lang) => LANGUAGES[lang]}
    onpick={(lang) => session.chooseLang(lang).catch(() => toast.show(t("web-unreachable")))}
  />
  {#if now.room.phase !== "playing"}
    <a class="button" href="account"><Icon name="person" />{t("web-account")}</a>
  {/if}
  {#if !live.closed}
    <button class="button danger" onclick={leave}>
      <Icon name="leave" />{t("web-leave")}
    </button>
  {/if}
</Dialog>

{#if confirming}
  <Dialog
    title={t(withdraws ? "web-leave-tournament-title" : "web-leave-title")}
    onclose={() => (confirming = false)}
  >
    <p>{t(withdraws ? "web-leave-tournament-warning" : "web-leave-warning")}</p>
    <div class="buttons">
      <button class="button danger" onclick={leave}>{t("web-leave-confirm")}</button>
      <button class="button" onclick={() => (confirming = false)}>{t("web-stay")}</button>
    </div>
  </Dialog>
{/if}

<style>
  .rename {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 8px;
  }

  .rename button {
    margin-bottom: 3px;
  }
</style>
