<!-- The room's code in large type, and every way of passing it on. -->
<script lang="ts">
  import { copyFrom } from "../../app/clipboard";
  import { toast } from "../../app/toast.svelte";
  import { t } from "../../app/words.svelte";
  import { api } from "../../net/api";
  import type { Invite, RoomInfo } from "../../protocol";
  import InviteLinks from "../../telegram/InviteLinks.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Qr from "../../ui/Qr.svelte";

  const { room, invite, hosting }: { room: RoomInfo; invite: Invite; hosting: boolean } = $props();
  let link: HTMLInputElement;
  let showsQr = $state(false);

  async function copy() {
    toast.show(t((await copyFrom(link)) ? "web-copied" : "web-copy-by-hand"));
  }

  function share() {
    // It fails when the user closes the sheet, which needs no answer.
    navigator.share({ text: t("web-share-text"), url: invite.url }).catch(() => undefined);
  }
</script>

<section class="felt" aria-label={t("web-invite")}>
  <p class="muted clipped">
    {#if room.locked}
      <b>{t("locked-on")}</b>
    {:else}
      {room.name ?? t(room.tournament ? "web-tournament-code" : "web-room-code")}
    {/if}
  </p>
  <p class="code display" translate="no">
    {#each room.code as symbol, index (index)}<span>{symbol}</span>{/each}
  </p>
  <div class="link">
    <input
      readonly
      aria-label={t("web-invite-link")}
      value={invite.url}
      bind:this={link}
      onfocus={() => link.select()}
    />
    {#if "share" in navigator}
      <IconButton icon="share" label={t("web-share")} onclick={share} />
    {/if}
    <IconButton icon="qr" label={t("web-qr")} onclick={() => (showsQr = true)} />
  </div>
  <button class="button" onclick={copy}><Icon name="copy" size={20} />{t("web-copy-link")}</button>
  {#if invite.telegram}<InviteLinks code={room.code} invite={invite.telegram} />{/if}
  {#if invite.local_only && hosting}
    <p class="muted local">{t("web-local-only")} <code>--listen 0.0.0.0:8080</code></p>
  {/if}
</section>

{#if showsQr}
  <Dialog title={t("web-qr-title")} onclose={() => (showsQr = false)}>
    <Qr src={api.qrUrl(room.code)} />
    <p class="address">{invite.url}</p>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 12px 16px 18px;
    text-align: center;
  }

  .code {
    display: flex;
    justify-content: center;
    gap: 6px;
    margin: -2px 0 6px;
  }

  .code span {
    flex: 0 1 52px;
    padding: 8px 0 6px;
    border-radius: 11px;
    background: var(--paper);
    box-shadow: 0 4px 0 #c9bd9d;
    color: var(--ink);
    font-size: 2.1rem;
  }

  .link {
    display: flex;
    border-radius: 12px;
    background: var(--sunken);
  }

  input {
    flex: 1;
    min-width: 0;
    padding: 0 0 0 12px;
    border: 0;
    border-radius: 12px;
    background: none;
    color: var(--muted);
    font: inherit;
    text-overflow: ellipsis;
  }

  .local {
    margin-top: 4px;
    font-size: 0.8rem;
  }

  b,
  code {
    color: var(--gold);
    white-space: nowrap;
  }

  .address {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
