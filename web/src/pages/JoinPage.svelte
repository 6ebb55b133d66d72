<!-- Enters a room by its code, its link or its name. -->
<script lang="ts">
  import { router } from "../app/router.svelte";
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import { offersQueue, offersWatching } from "../net/refusals";
  import type { Join } from "../protocol";
  import Form from "../ui/Form.svelte";
  import NameField from "../ui/NameField.svelte";
  import Page from "./Page.svelte";

  const CODE_WITH_SPACES = 8;
  const task = new Task();
  let typed = $state("");
  let name = $state(session.knownName);

  async function enter(how: Join) {
    await session.beNamed(name);
    const { code } = await api.join(typed, how);
    router.go(`r/${code}`);
  }
</script>

<Page title={t("web-join-title")}>
  <div class="panel stack">
    <h1>{t("web-join-title")}</h1>
    <Form {task} work={() => enter({})}>
      <label>
        <span class="label">{t("web-room-code")}</span>
        <input
          class={["field display", { short: typed.length <= CODE_WITH_SPACES }]}
          name="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          aria-describedby="code-hint"
          aria-invalid={task.error?.code === "room_not_found"}
          bind:value={typed}
          {@attach (field) => field.focus()}
        />
      </label>
      <p class="muted" id="code-hint">{t("web-join-hint")}</p>
      <NameField bind:value={name} invalid={task.error?.code === "bad_name"} />
      <button class="button primary">{t("web-join")}</button>
    </Form>
    {#if offersWatching(task.error?.code)}
      <div class="buttons">
        {#if offersQueue(task.error?.code)}
          <button class="button" onclick={() => task.run(() => enter({ waiting: true }))}>
            {t("web-wait-for-seat")}
          </button>
        {/if}
        <button class="button" onclick={() => task.run(() => enter({ spectator: true }))}>
          {t("web-watch")}
        </button>
      </div>
    {/if}
  </div>
</Page>

<style>
  input {
    height: 68px;
    text-align: center;
  }

  .short {
    font: 800 2.2rem var(--display);
    letter-spacing: 0.18em;
    text-transform: uppercase;
  }

  p {
    margin-top: -8px;
  }
</style>
