<!-- The back of a card, the same in every game. -->
<script lang="ts"></script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect width="100" height="140" rx="10" fill="#fbf6ea" />
  <rect x="5" y="5" width="90" height="130" rx="6" fill="#8c2b1c" />
  <g fill="none" stroke="#f2b705" stroke-linejoin="round">
    <rect x="12" y="12" width="76" height="116" rx="3" stroke-width="1.5" />
    <path d="M50 12l38 58-38 58-38-58zM12 12l76 116M88 12l-76 116" opacity=".45" />
    <path d="M50 38l22 32-22 32-22-32z" fill="#8c2b1c" stroke-width="3" />
  </g>
  <path d="M50 56l10 14-10 14-10-14z" fill="#f2b705" />
</svg>
