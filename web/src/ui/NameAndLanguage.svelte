<!-- Changes the user's name and language. -->
<script lang="ts">
  import { session } from "../app/session.svelte";
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { LANGUAGES, t, words } from "../app/words.svelte";
  import type { Lang } from "../protocol";
  import Choice from "./Choice.svelte";
  import Form from "./Form.svelte";
  import NameField from "./NameField.svelte";

  const { onrenamed }: { onrenamed: () => void } = $props();
  const task = new Task();
  let name = $state(session.user?.name ?? "");

  async function rename() {
    await session.beNamed(name);
    onrenamed();
  }
</script>

<Form {task} work={rename}>
  <div>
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

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content;
    align-items: end;
    gap: 8px;
  }

  button {
    margin-bottom: 3px;
  }
</style>
