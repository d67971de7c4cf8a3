<!-- Q as the letter itself, crowned and smirking, in a flash of light. -->
<script lang="ts">
  const SPIKES = 32;
  const flash = Array.from({ length: SPIKES }, (_, index) => {
    const radius = index % 2 ? 58 : index % 8 === 0 ? 150 : index % 4 === 0 ? 112 : 92;
    const angle = (index * 2 * Math.PI) / SPIKES + 0.2;
    return `${radius * Math.cos(angle)},${radius * Math.sin(angle)}`;
  }).join(' ');
</script>

<svg class="drawing" viewBox="-100 -100 200 200" aria-hidden="true">
  <polygon points={flash} fill="#b678ff" fill-opacity="0.45" transform="rotate(22) scale(1.15)" />
  <polygon points={flash} fill="#fff" />
  <g stroke-linecap="round" stroke-linejoin="round">
    <circle r="68" fill="#2a0b52" />
    <circle r="56" fill="none" stroke="#ffc93c" stroke-width="17" />
    <path d="M-56-16A58 58 0 0 1-22-54" fill="none" stroke="#fff3c0" stroke-width="4" />
    <path d="M24 40C44 30 54 70 88 60 72 92 42 70 24 40z" fill="#ffc93c" stroke="#2a0b52" stroke-width="4" />
    <path d="M-34-58-48-94-24-82-16-106 0-86 20-102 18-64z" fill="#ff5d8f" stroke="#2a0b52" stroke-width="4" />
    <path d="M-33-8Q-20-18-7-8-20 2-33-8zM7-10Q20-27 34-11 21 2 7-10z" fill="#fff" />
    <path d="M-15-8h.1M25-12h.1" stroke="#2a0b52" stroke-width="9" />
    <path d="M-33-22-8-17M6-26Q18-42 32-27" fill="none" stroke="#ffc93c" stroke-width="4" />
    <path d="M-27 14Q4 22 31 5 22 36-4 32-20 29-27 14z" fill="#fff" />
    <path d="M-12 17-11 30M2 17 4 32M16 13 17 26" stroke="#2a0b52" stroke-width="1.4" />
  </g>
</svg>
