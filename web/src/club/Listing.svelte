<!-- Whether strangers see the user on the leaderboards. -->
<script lang="ts">
  import { Task } from "../app/task.svelte";
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import Choice from "../ui/Choice.svelte";

  const CHOICES = ["opponents", "everyone"] as const;
  let { listed }: { listed: boolean } = $props();
  const task = new Task();

  async function list(wanted: boolean) {
    await api.changeProfile({ listed: wanted });
    listed = wanted;
  }
</script>

<Choice
  label={t("club-seen-by")}
  choices={CHOICES}
  value={listed ? "everyone" : "opponents"}
  name={(choice) => t(`club-seen-by-${choice}`)}
  hint={t(listed ? "ratings-listed" : "ratings-unlisted")}
  onpick={(choice) => task.run(() => list(choice === "everyone"))}
/>
{#if task.error}<p class="error" role="alert">{task.error.message}</p>{/if}
