<!-- One of the games' round drawings. It decorates: the words beside it say what it shows. -->
<script lang="ts">
  import ART from "art:all";

  const { name, size = "100%" }: { name: string; size?: string } = $props();
</script>

<img src={ART[name]} alt="" draggable="false" style:width={size} />

<style>
  img {
    aspect-ratio: 1;
  }
</style>
