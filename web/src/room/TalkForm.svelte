<!-- The field for table talk, with the choice of listeners, or why the viewer cannot talk. -->
<script lang="ts" module>
  /**
   * By room and listeners, so that words meant for a team never wait in the field for everyone.
   * They outlive the field, which a deal replaces. A tournament's rooms share them.
   */
  const drafts = $state<Record<string, string | undefined>>({});
</script>

<script lang="ts">
  import { untrack } from "svelte";

  import { t, words } from "../app/words.svelte";
  import type { Listeners } from "../protocol";
  import Choice from "../ui/Choice.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { isCardDown } from "./discretion";
  import type { LiveRoom } from "./live.svelte";

  const { live }: { live: LiveRoom } = $props();
  const room = $derived(live.now?.room.fixture?.hall ?? live.now?.room.code ?? "");
  const canSay = $derived<Listeners[]>(
    live.now?.can_say?.filter((to) => to === "all" || !isCardDown(live.now)) ?? ["all"],
  );
  let preferred = $state<Listeners>("all");
  const to = $derived(canSay.includes(preferred) ? preferred : canSay[0]);
  const draft = $derived(`${room} ${to ?? ""}`);
  const invitation = $derived(t(to ? `web-say-${to}` : "web-say-nobody"));

  /** Why the viewer cannot talk, if the game has words for that. */
  const silence = $derived.by(() => {
    if (to || !live.now) return;
    const { room, you, scene } = live.now;
    const id = `web-${room.game}-silence`;
    const who = you.seat === null ? "spectator" : scene?.seats[you.seat]?.out ? "out" : "player";
    return words.bundle?.hasMessage(id) && t(id, { who });
  });

  /** Someone who was typing goes on, rather than pressing keys at the table. */
  function resumeTyping(field: HTMLElement) {
    if (untrack(() => drafts[draft]) && matchMedia("(pointer: fine)").matches) {
      field.focus({ preventScroll: true });
    }
  }

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const sent = draft;
    const text = drafts[sent]?.trim();
    if (!text) return;
    drafts[sent] = "";
    // A refused remark comes back to the field, to be mended rather than retyped.
    if (!(await live.send({ type: "say", text, to }))) drafts[sent] ||= text;
  }
</script>

{#if canSay.length > 1}
  <Choice
    label={t("web-listeners")}
    choices={canSay}
    value={to}
    name={(listeners) => t(`web-listeners-${listeners}`)}
    onpick={(listeners) => (preferred = listeners)}
  />
{/if}
{#if silence}<p class="muted">{silence}</p>{/if}
<form onsubmit={say}>
  <!-- A new field drops the focus, so nobody types on to other listeners unawares. -->
  {#key to}
    <input
      class="field"
      name="remark"
      aria-label={invitation}
      placeholder={invitation}
      autocomplete="off"
      enterkeyhint="send"
      dir="auto"
      disabled={!to}
      bind:value={() => drafts[draft] ?? "", (text) => (drafts[draft] = text)}
      {@attach resumeTyping}
    />
  {/key}
  <IconButton type="submit" disabled={!to} icon="send" label={t("web-send")} />
</form>

<style>
  form {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  input {
    min-height: 42px;
    font-size: 1rem;
  }
</style>
