<!-- A ringed world, lit from the upper left. The same `seed` gives the same one. It fills the width that it is given. -->
<script lang="ts">
  import { seededRandom, scattered } from './scatter.ts';
  import './styles.ts';

  const { seed = '' }: { seed?: string } = $props();

  /** Light to dark, then the glow of the air. */
  const PALETTES = [
    ['#c9fff0', '#4fe0c0', '#1ba3b8', '#1765a8', '#6ff0ff'],
    ['#ffeec2', '#ffb866', '#f07a4a', '#b03f5e', '#ffb98a'],
    ['#ffe0f4', '#f598d8', '#a862e0', '#5a45c0', '#e0a0ff'],
    ['#f2ffc9', '#a5e86a', '#3fb878', '#167a78', '#b0ffb0'],
  ];
  const BANDS = 15;

  const id = $props.id();
  const palette = $derived(PALETTES[Math.floor(seededRandom(seed)() * PALETTES.length)]!);
  const bands = $derived(
    scattered(seed, BANDS, (next, index) => {
      const [y, swell] = [-104 + index * 14 + next() * 8, 3 + next() * 7];
      const waves = `M${-130 - next() * 40} ${y}q25 ${swell} 50 4t50 4t50 0t50-4t50-4t50-4`;
      return { d: `${waves}V120H-170z`, fill: palette[[1, 0, 1, 2, 3, 2][index % 6]!] };
    }),
  );
</script>

{#snippet rings(sweep: number)}
  {#each [[128, 9, 0.45], [143, 15, 0.8], [160, 5, 0.55]] as const as [radius, width, opacity] (radius)}
    <path
      d="M{-radius} 0A{radius} {radius} 0 0 {sweep} {radius} 0"
      transform="rotate(-16) scale(1 0.24)"
      fill="none"
      stroke={palette[0]}
      stroke-width={width}
      stroke-opacity={opacity}
    />
  {/each}
{/snippet}

<svg class="drawing" viewBox="-125 -125 250 250" aria-hidden="true">
  <clipPath id="{id}-globe"><circle r="100" /></clipPath>
  <radialGradient id="{id}-air">
    <stop offset="0.78" stop-color={palette[4]} stop-opacity="0.6" />
    <stop offset="0.86" stop-color={palette[4]} stop-opacity="0.16" />
    <stop offset="1" stop-color={palette[4]} stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-night" cx="0.3" cy="0.25" r="0.85">
    <stop stop-color="#fff" stop-opacity="0.35" />
    <stop offset="0.35" stop-color="#445" stop-opacity="0" />
    <stop offset="0.72" stop-color="#080a2a" stop-opacity="0.55" />
    <stop offset="0.95" stop-color="#04051a" stop-opacity="0.95" />
  </radialGradient>
  <circle r="125" fill="url(#{id}-air)" />
  {@render rings(1)}
  <g clip-path="url(#{id}-globe)">
    <circle r="100" fill={palette[2]} />
    <g transform="rotate(-16)">
      {#each bands as { d, fill } (d)}<path {d} {fill} />{/each}
      <ellipse cx="-28" cy="-34" rx="22" ry="11" fill={palette[0]} />
      <ellipse cx="-27" cy="-34" rx="16" ry="7.5" fill={palette[3]} />
      <ellipse cx="-25" cy="-34" rx="8" ry="3.5" fill={palette[1]} />
      <path d="M-143 8A143 36 0 0 0 143 8" fill="none" stroke="#04051a" stroke-opacity="0.35" stroke-width="9" />
    </g>
    <circle r="100" fill="url(#{id}-night)" />
  </g>
  {@render rings(0)}
  <circle cx="108" cy="-88" r="11" fill="#cfd6ea" />
  <circle cx="108" cy="-88" r="11.2" fill="url(#{id}-night)" />
</svg>
