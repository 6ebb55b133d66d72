<!-- A move that takes text. The text stays until the move is made, so a refused one can be mended. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import type { GameAction, TextInput } from "../protocol";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    label: string;
    input: TextInput;
    act: (action: GameAction) => void;
  }

  const { label, input, act }: Props = $props();
  const { max } = $derived(input);
  const id = $props.id();
  let text = $state("");
  // Not `maxlength`, which would count an emoji as several.
  const length = $derived([...new Intl.Segmenter().segment(text.trim())].length);

  /** Text that is empty or too long is sent too: the server's refusal says what is wrong. */
  function send(event: SubmitEvent) {
    event.preventDefault();
    act({ ...input.action, [input.field]: text } as GameAction);
  }
</script>

<form onsubmit={send}>
  <input
    class="field"
    name={input.field}
    aria-label={label}
    aria-describedby={id}
    aria-invalid={length > max}
    placeholder={label}
    autocomplete="off"
    enterkeyhint="send"
    dir="auto"
    data-move
    bind:value={text}
  />
  <span class={["length", { over: length > max }]} aria-hidden="true">{length}/{max}</span>
  <span class="unseen" {id}>{t("web-generic-length", { length, max })}</span>
  <button class="button primary" aria-label={t("web-send")}><Icon name="send" /></button>
</form>

<style>
  form {
    position: relative;
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    gap: 6px;
  }

  input {
    min-height: 44px;
    padding-right: 58px;
    text-overflow: ellipsis;
    user-select: text;
  }

  /* The example in an empty field needs the room of the count. */
  input:placeholder-shown {
    padding-right: 6px;
  }

  input:placeholder-shown + .length {
    display: none;
  }

  .length {
    position: absolute;
    right: 68px;
    color: var(--muted);
    font-size: 0.8rem;
  }

  .over {
    color: var(--danger);
    font-weight: 700;
  }

  form button.button {
    flex: none;
    width: 52px;
    min-height: 42px;
    padding: 0;
  }
</style>
