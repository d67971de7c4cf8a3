<!-- Home: a wheel in space, with its landing lights on. -->
<svg class="drawing" viewBox="-100 -100 200 200" aria-hidden="true">
  {#each [45, 135, 225, 315] as angle (angle)}
    <g transform="rotate({angle})">
      <path d="M20-4H70V4H20z" fill="#7f8db0" />
      <path d="M78-17H98V17H78z" fill="#2453a8" stroke="#a9d4ff" />
      <path d="M88-17V17M78-6H98M78 6H98" stroke="#a9d4ff" stroke-width="0.6" />
    </g>
  {/each}
  <g fill="none">
    <circle r="68" stroke="#8b99bd" stroke-width="21" />
    <circle r="71" stroke="#e6ecfb" stroke-width="13" />
    <circle r="69" stroke="#1a2547" stroke-width="21" stroke-dasharray="1.2 34.93" />
    <circle r="71" stroke="#1a2547" stroke-width="5" />
    <circle r="71" stroke="#ffd966" stroke-width="3" stroke-dasharray="3 3.2" />
    <circle r="44" stroke="#6fdc96" stroke-width="3" stroke-dasharray="0 11.52" stroke-linecap="round" />
  </g>
  <circle r="28" fill="#8b99bd" />
  <circle r="23" fill="#e6ecfb" />
  <circle r="15" fill="#1a2547" />
  <circle r="9" fill="#6fd6e8" />
</svg>
