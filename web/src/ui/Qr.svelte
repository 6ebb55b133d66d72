<!-- A QR code, on white in either theme so that a camera can read it. -->
<script lang="ts">
  import { t } from "../app/words.svelte";

  const { src, size = 280 }: { src: string; size?: number } = $props();
</script>

<img {src} alt={t("web-qr")} width={size} height={size} />

<style>
  img {
    justify-self: center;
    border-radius: 14px;
    background: #fff;
  }
</style>
