<!-- Who was who, and then each night and day. -->
<script lang="ts">
  import { t } from "../../app/words.svelte";
  import type { MafiaRole, Phrase } from "../../protocol";
  import Finale from "../../table/party/Finale.svelte";
  import Unmasked from "../../table/party/Unmasked.svelte";
  import type { TableProps } from "../types";
  import { seatsOf } from "./town";

  const ROLES: MafiaRole[] = ["mafia", "detective", "doctor", "citizen"];
  const STORY_ART: Partial<Record<string, string>> = {
    "mafia-story-night": "mafia/night",
    "mafia-story-day": "mafia/day",
    "mafia-story-guessed": "mafia/citizen",
  };
  const { table }: { table: Omit<TableProps<"mafia">, "act"> } = $props();
</script>

<Finale {table} artOf={({ id }: Phrase) => STORY_ART[id]}>
  {#each ROLES as role (role)}
    {const names = $derived(seatsOf(table.view, role).map((seat) => table.players[seat]?.name))}
    {#if names.length > 0}
      <Unmasked
        art="mafia/{role}"
        label={role === "citizen" ? t("web-mafia-citizens") : t("mafia-role", { role })}
        text={names.join(", ")}
        small={role === "citizen"}
      />
    {/if}
  {/each}
</Finale>
