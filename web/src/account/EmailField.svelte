<!-- An address. Not `type="email"`, which refuses some real ones and rewrites others. -->
<script lang="ts">
  import { t } from "../app/words.svelte";

  interface Props {
    value: string;
    label?: string;
    invalid?: boolean;
    readonly?: boolean;
  }

  let { value = $bindable(), label, invalid, readonly }: Props = $props();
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
    aria-invalid={invalid}
    {readonly}
    bind:value
  />
</label>
