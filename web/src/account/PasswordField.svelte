<!-- A password that can be peeked at, so that a new one need not be typed twice. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import IconButton from "../ui/IconButton.svelte";

  interface Props {
    value: string;
    label: string;
    kind: "current" | "new";
    invalid: boolean;
  }

  let { value = $bindable(), label, kind, invalid }: Props = $props();
  const id = $props.id();
  let shown = $state(false);
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <div class="box">
    <input
      {id}
      class="field"
      type={shown ? "text" : "password"}
      name="{kind}-password"
      autocomplete={kind === "new" ? "new-password" : "current-password"}
      autocapitalize="none"
      spellcheck="false"
      aria-invalid={invalid}
      aria-describedby={kind === "new" ? `${id}-hint` : undefined}
      bind:value
    />
    <IconButton
      icon="eye"
      label={t("account-show-password")}
      pressed={shown}
      onclick={() => (shown = !shown)}
    />
  </div>
  {#if kind === "new"}<p class="muted" id="{id}-hint">{t("account-password-hint")}</p>{/if}
</div>

<style>
  .box {
    position: relative;
  }

  input {
    padding-right: 50px;
  }

  .box :global(button) {
    position: absolute;
    top: 4px;
    right: 4px;
    color: var(--muted);
  }

  .box :global([aria-pressed="true"]) {
    background: var(--sunken);
    color: var(--text);
  }

  p {
    margin-top: 6px;
  }
</style>
