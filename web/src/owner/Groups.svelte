<!-- The Telegram groups that have asked to host, or may. -->
<script lang="ts">
  import Action from "../account/Action.svelte";
  import Section from "../account/Section.svelte";
  import { t } from "../app/words.svelte";
  import type { OwnersGroup } from "../protocol";
  import { api } from "./api";
  import Rows from "./Rows.svelte";

  const { groups, onchanged }: { groups: OwnersGroup[]; onchanged: () => void } = $props();

  const allow = (id: number, may_host: boolean) => api.changeGroup(id, may_host).then(onchanged);
</script>

<Section title={t("owner-groups")}>
  <Rows items={groups} key={({ id }) => id} empty={t("owner-no-groups")}>
    {#snippet children({ id, title, may_host })}
      <div class="stack">
        <div>
          <b><bdi>{title}</bdi></b>
          <p class="muted">
            {id} · {t(may_host ? "owner-mark-may_host" : "owner-mark-asked_to_host")}
          </p>
        </div>
        <div class="buttons">
          {#if !may_host}<Action work={() => allow(id, true)}>{t("owner-approve")}</Action>{/if}
          <Action work={() => allow(id, false)}>{t("owner-disapprove")}</Action>
        </div>
      </div>
    {/snippet}
  </Rows>
</Section>
