<!-- A replay's address. Only those who played the match can open it. -->
<script lang="ts">
  import { api } from "../account/api";
  import Loaded from "../account/Loaded.svelte";
  import Message from "../account/Message.svelte";
  import { t } from "../app/words.svelte";
  import Replay from "./Replay.svelte";

  const { id }: { id: string } = $props();
</script>

<Loaded load={() => api.replay(id)} expected={["match_not_found", "unauthorized"]}>
  {#snippet children(replay)}<Replay {replay} />{/snippet}
  {#snippet refused()}
    <Message title={t("refusal-match_not_found")}>
      <p>{t("past-players-only")}</p>
      <a class="button primary" href="account">{t("web-account")}</a>
      <a class="button" href="history">{t("web-history")}</a>
    </Message>
  {/snippet}
</Loaded>
