<!-- What a reset has done. The account may have been a stranger's until now, name and all. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import Icon from "../ui/Icon.svelte";
  import Action from "./Action.svelte";
  import Section from "./Section.svelte";

  interface Props {
    name: string;
    /** Whether it unlinked a Telegram. */
    unlinked: boolean;
    /** Missing if Telegram cannot be linked just now. */
    onlink?: () => Promise<void>;
    onrename: () => void;
  }

  const { name, unlinked, onlink, onrename }: Props = $props();
</script>

<Section title={t("account-after-reset-title")}>
  <p>{t("account-after-reset")} {unlinked ? t("account-after-reset-telegram") : ""}</p>
  <p>{t("account-after-reset-name", { name })}</p>
  {#if unlinked && onlink}
    <Action work={onlink}><Icon name="telegram" />{t("account-telegram-link-again")}</Action>
  {/if}
  <button class="button" onclick={onrename}>{t("account-rename")}</button>
</Section>
