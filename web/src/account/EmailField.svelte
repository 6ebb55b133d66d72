<!-- An address. Not `type="email"`, which refuses some real ones and rewrites others. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  import { t } from "../app/words.svelte";

  type Props = { value: string; label?: string } & HTMLInputAttributes;
  let { value = $bindable(), label, ...rest }: Props = $props();
</script>

<label>
  <span class="label">{label ?? t("account-email")}</span>
  <input
    class="field"
    name="email"
    inputmode="email"
    autocomplete="username"
    autocapitalize="none"
    spellcheck="false"
    bind:value
    {...rest}
  />
</label>
