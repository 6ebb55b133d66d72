<!-- The one thing that a guest is asked. -->
<script lang="ts">
  import { t } from "../app/words.svelte";

  let { value = $bindable(), invalid }: { value: string; invalid: boolean } = $props();
</script>

<label>
  <span class="label">{t("web-your-name")}</span>
  <input
    class="field"
    name="nickname"
    autocomplete="nickname"
    enterkeyhint="go"
    spellcheck="false"
    dir="auto"
    aria-invalid={invalid}
    bind:value
  />
</label>
