<!-- What tells a user from their namesakes, and how they stand on this server. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { OwnersUser } from "../protocol";
  import { dateOf } from "./dates";

  const MARKS = ["owner", "banned", "may_host", "asked_to_host"] as const;

  const { user }: { user: OwnersUser } = $props();

  const facts = $derived([
    `#${user.id}`,
    user.email,
    user.telegram_id && `Telegram ${user.telegram_id}`,
    t("owner-since", { date: dateOf(user.created_at) }),
  ]);
</script>

<span class="facts">
  {#each MARKS.filter((mark) => user[mark]) as mark (mark)}
    <b class={mark}>{t(`owner-mark-${mark}`)}</b>
  {/each}
  <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
</span>

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    font-size: 0.925rem;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--good);
  }

  .banned {
    color: var(--danger);
  }

  .asked_to_host {
    color: var(--focus);
  }
</style>
