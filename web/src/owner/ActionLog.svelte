<!-- What the owners have done lately. -->
<script lang="ts">
  import Section from "../account/Section.svelte";
  import { t } from "../app/words.svelte";
  import type { OwnerLogEntry } from "../protocol";
  import { momentOf } from "./dates";
  import Rows from "./Rows.svelte";

  const { entries }: { entries: OwnerLogEntry[] } = $props();

  function doer({ owner, action }: OwnerLogEntry): string {
    return action === "grant" || action === "revoke"
      ? "igroteka admin"
      : (owner ?? t("deleted-user"));
  }
</script>

<Section title={t("owner-log")}>
  <Rows items={entries} key={(_, index) => index} empty={t("owner-log-empty")}>
    {#snippet children(entry)}
      <div>
        {t(`owner-did-${entry.action}`, {
          user: entry.user ?? t("deleted-user"),
          detail: entry.detail,
        })}
        <p class="muted">{momentOf(entry.done_at)} · <bdi>{doer(entry)}</bdi></p>
      </div>
    {/snippet}
  </Rows>
</Section>
