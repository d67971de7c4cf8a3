<!-- The empty board: space, the neutral zone, the grid, the base and its ports. -->
<script lang="ts">
  import { times } from '../../../../server/common/public/numbers.ts';
  import { xOf, yOf, type Board } from '../../../../server/games/exploration/public/board.ts';
  import { coordinate, SECTOR_SIZE } from '../../../../server/games/exploration/public/coordinate.ts';
  import { area, GLYPHS, middleOf, stamp } from './paths.ts';

  const { board, pixel }: { board: Board; pixel: number } = $props();

  const LABELLED_CELL_PX = 28;

  const id = $props.id();
  const { x, y, width, height } = $derived(board.bounds);
  const cellEdges = (from: number, length: number): number[] => times(length, (index) => from + index);
  const gridLines = (xs: number[], ys: number[]): string =>
    [...xs.map((at) => `M${at} ${y}v${height}`), ...ys.map((at) => `M${x} ${at}h${width}`)].join('');
  const sectorEdges = (from: number, length: number): number[] =>
    [from, SECTOR_SIZE, from + length].filter((at) => at >= from && at <= from + length);
  const grid = $derived(gridLines(cellEdges(x, width), cellEdges(y, height)));
  const edges = $derived(gridLines(sectorEdges(x, width), sectorEdges(y, height)));

  // A few cells have a star, at a place that looks random and never changes.
  const stars = $derived(
    board.cells
      .filter((cell) => (cell * cell) % 7 < 2)
      .map((cell) => `M${xOf(cell) + 0.1 + ((cell * 7) % 9) / 10} ${yOf(cell) + 0.1 + ((cell * 5) % 11) / 13}h0`)
      .join(''),
  );

  const size = $derived(Math.sqrt(board.cells.length / board.base.length + 1));
  const sectors = $derived(
    board.base.map((near, index) => {
      const far = board.cell(coordinate(index + 1, size, size));
      return { sector: index + 1, x: (xOf(near) + xOf(far) + 1) / 2, y: (yOf(near) + yOf(far) + 1) / 2 };
    }),
  );
</script>

<radialGradient id="{id}-space" cx="0.25" cy="0.2" r="1">
  <stop stop-color="#1b1646" />
  <stop offset="0.6" stop-color="#0a1120" />
  <stop offset="1" stop-color="#07202e" />
</radialGradient>
<path d={area(board.cells)} fill="url(#{id}-space)" shape-rendering="crispEdges" />
<path
  d={area(board.cells.filter((cell) => board.inZone(cell)))}
  fill="var(--chart-zone)"
  shape-rendering="crispEdges"
/>
<path d={stars} stroke="rgb(255 255 255 / 45%)" stroke-width={pixel * 1.6} stroke-linecap="round" />
{#if sectors.length > 1}
  {#each sectors as { sector, x, y } (sector)}
    <text {x} {y} font-size={pixel * 15}>SECTOR {sector}</text>
  {/each}
{/if}
<path d={grid} stroke="rgb(140 170 220 / 16%)" stroke-width={pixel} shape-rendering="crispEdges" />
<path d={edges} stroke="var(--edge)" stroke-width={pixel * 1.5} />
<path d={stamp(board.base, GLYPHS.station)} fill="var(--accent)" fill-rule="evenodd" />
<path
  d={stamp(board.ports, GLYPHS.tile)}
  fill="rgb(255 180 84 / 22%)"
  stroke="var(--accent)"
  stroke-width={pixel * 2}
/>
{#each pixel < 1 / LABELLED_CELL_PX ? board.ports : [] as port (port)}
  <text class="label" transform="translate({middleOf(port)}) scale(0.025)">PORT</text>
{/each}

<style>
  text {
    fill: var(--edge);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .label {
    fill: var(--accent);
    font-size: 10px;
  }
</style>
