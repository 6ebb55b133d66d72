<!-- Finding a user. With nothing typed, it lists the owners, the banned and the hosts. -->
<script lang="ts">
  import Section from "../account/Section.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import type { OwnersUser } from "../protocol";
  import Form from "../ui/Form.svelte";
  import { api } from "./api";
  import Rows from "./Rows.svelte";
  import UserFacts from "./UserFacts.svelte";

  const { marked, onchoose }: { marked: OwnersUser[]; onchoose: (user: number) => void } = $props();

  const task = new Task();
  let text = $state("");
  let found = $state.raw<OwnersUser[]>();

  async function search() {
    found = (await api.search(text)).users;
  }

  export function searchAgain() {
    if (found) void task.run(search);
  }

  function forgetIfEmpty() {
    if (text === "") found = undefined;
  }
</script>

<Section title={t("owner-people")}>
  <Form {task} work={search}>
    <div class="line">
      <input
        class="field"
        type="search"
        aria-label={t("owner-search-hint")}
        placeholder={t("owner-search-hint")}
        autocapitalize="none"
        spellcheck="false"
        bind:value={text}
        oninput={forgetIfEmpty}
      />
      <button class="button">{t("owner-search")}</button>
    </div>
  </Form>
  <Rows items={found ?? marked} key={({ id }) => id} empty={t("owner-nobody")}>
    {#snippet children(user)}
      <button class="user" aria-haspopup="dialog" onclick={() => onchoose(user.id)}>
        <b><bdi>{user.name}</bdi></b>
        <UserFacts {user} />
      </button>
      <span class="muted" aria-hidden="true">›</span>
    {/snippet}
  </Rows>
</Section>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
    overflow-wrap: normal;
  }

  .user {
    display: grid;
    text-align: start;
  }
</style>
