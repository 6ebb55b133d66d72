<!-- An address. Not `type="email"`, which refuses some real ones and rewrites others. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  import { t } from "../app/words.svelte";

  let { value = $bindable(), ...rest }: { value: string } & HTMLInputAttributes = $props();
</script>

<label>
  <span class="label">{t("account-email")}</span>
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
