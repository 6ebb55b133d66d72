<!-- All that an owner can do to one user. -->
<script lang="ts">
  import { onMount } from "svelte";

  import Action from "../account/Action.svelte";
  import { Task } from "../app/task.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import type { OwnersUser, UserChange } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import { api } from "./api";
  import Confirm from "./Confirm.svelte";
  import UserFacts from "./UserFacts.svelte";

  interface Props {
    id: number;
    /** Whether hosts need approval here. */
    approves: boolean;
    onchanged: () => void;
    onclose: () => void;
  }

  const { id, approves, onchanged, onclose }: Props = $props();

  const [loading, renaming] = [new Task(), new Task()];
  let user = $state.raw<OwnersUser>();
  let name = $state("");
  let asking = $state(false);

  onMount(() => {
    void loading.run(async () => {
      [user] = (await api.search(`#${id}`)).users;
      name = user?.name ?? "";
    });
  });

  async function change(how: UserChange) {
    await api.changeUser(id, how);
    toast.show(t("owner-done"));
    onchanged();
    onclose();
  }
</script>

<Dialog title={user?.name ?? `#${id}`} {onclose}>
  {#if !user}
    {#if !loading.busy}<p class="error">{loading.error?.message ?? t("owner-nobody")}</p>{/if}
  {:else if asking}
    <Confirm
      warning={t("owner-ban-warning") + (user.telegram_id ? "" : ` ${t("owner-ban-limit")}`)}
      label={t("owner-ban-confirm")}
      work={() => change({ banned: true })}
      oncancel={() => (asking = false)}
    />
  {:else}
    <UserFacts {user} />
    <Form task={renaming} work={() => change({ name })}>
      <label>
        <span class="label">{t("owner-name")}</span>
        <input
          class="field"
          autocomplete="off"
          dir="auto"
          aria-invalid={renaming.error !== null}
          bind:value={name}
        />
      </label>
      <button class="button">{t("owner-rename")}</button>
    </Form>
    {#if user.banned}
      <Action work={() => change({ banned: false })}>{t("owner-unban")}</Action>
    {:else if !user.owner}
      {#if approves && !user.may_host}
        <Action look="primary" work={() => change({ may_host: true })}>{t("owner-approve")}</Action>
      {/if}
      {#if user.may_host || user.asked_to_host}
        <Action work={() => change({ may_host: false })}>{t("owner-disapprove")}</Action>
      {/if}
      <button class="button danger" onclick={() => (asking = true)}>{t("owner-ban")}</button>
    {/if}
  {/if}
</Dialog>
