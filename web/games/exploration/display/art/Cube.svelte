<!-- A cube of machinery, lit green from inside. -->
<script lang="ts">
  import { scattered } from '../../../../stage/scatter.ts';

  /** Each face is drawn as a square of 100, and then skewed into place. */
  const FACES = [
    { skew: '0.866 0.42 -0.866 0.42 0 -92', shade: 0 },
    { skew: '0.866 0.42 0 1 -86.6 -50', shade: 0.3 },
    { skew: '0.866 -0.42 0 1 0 -8', shade: 0.55 },
  ];

  const boxes = (seed: string, count: number, wide: number, tall: number): string =>
    scattered(seed, count, (next) => {
      const [width, height] = [wide * (0.3 + next()), tall * (0.3 + next())];
      return `M${next() * (100 - width)} ${next() * (100 - height)}h${width}v${height}h${-width}z`;
    }).join('');
</script>

<svg class="drawing" viewBox="-100 -100 200 200" aria-hidden="true">
  {#each FACES as { skew, shade } (skew)}
    <g transform="matrix({skew})">
      <path d="M0 0h100v100H0z" fill="#101a1c" />
      <path d={boxes(`glow${skew}`, 12, 24, 20)} fill="#17a04a" />
      <path d={boxes(`plates${skew}`, 70, 20, 16)} fill="#2e3c43" stroke="#080e10" stroke-width="0.6" />
      <path d={boxes(`blocks${skew}`, 60, 8, 7)} fill="#55666e" stroke="#080e10" stroke-width="0.5" />
      <path d={boxes(`pipes${skew}`, 26, 42, 0.8) + boxes(`ducts${skew}`, 26, 0.8, 42)} fill="#84969c" />
      <path d="M0 0h100v100H0z" fill="#02060a" fill-opacity={shade} stroke="#9fb4b0" stroke-width="0.6" />
      <path d={boxes(`lamps${skew}`, 26, 4, 1.1)} fill="#7dff9c" />
    </g>
  {/each}
</svg>
