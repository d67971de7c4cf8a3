<!-- The map at a stop of the game, with nothing hidden, for a room to watch. It is at most `--tallest` high. -->
<script lang="ts">
  import { boardOf, xOf, yOf } from '../../../../server/games/exploration/public/board.ts';
  import type { Moment } from '../../../../server/games/exploration/public/entry.ts';
  import type { View } from '../../../../server/games/exploration/public/view.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import Planet from '../../../stage/Planet.svelte';
  import Ship from '../../../stage/Ship.svelte';
  import { area, bearing, GLYPHS, lines, stamp } from '../chart/paths.ts';
  import { spaceOf } from '../chart/scene.ts';
  import Base from '../display/art/Base.svelte';
  import Cube from '../display/art/Cube.svelte';
  import { planetName } from '../planet-names.ts';
  import { scenesOf } from './story.ts';

  /** The table's id decides how its planets look. */
  const { table, view, moments, stop }: { table: string; view: View; moments: Moment[]; stop: number } = $props();

  const board = $derived(boardOf(view.board));
  // Two players search two different maps, so that of the Captain whose turn it is, or who won, is shown.
  const only = $derived(view.rules.twoPlayer ? view.turn : undefined);
  const sceneAt = $derived(scenesOf(board, moments, spaceOf(view, view.turn), only));
  const { x, y, width, height } = $derived(board.bounds);
  const span = $derived(Math.max(width, height));
  const { tokens, tracks } = $derived(sceneAt(stop));
  const cellsOf = (kind: string): number[] => tokens.filter((token) => token.kind === kind).map(({ cell }) => cell);
  const placeAt = (cell: number): string =>
    `translate(${((xOf(cell) - x + 0.5) / width) * 100}%, ${((yOf(cell) - y + 0.5) / height) * 100}%)`;
</script>

<div class="map" style:--ratio={width / height} style:--token="{Math.max(6, 100 / span)}%" aria-hidden="true">
  <svg viewBox="{x} {y} {width} {height}" stroke-linecap="round" stroke-linejoin="round">
    <path d={span > 26 ? area(board.cells) : stamp(board.cells, GLYPHS.tile)} fill="#131e40" />
    <path d={stamp(board.ports, GLYPHS.tile)} fill="none" stroke="var(--accent)" stroke-width="0.05" />
    <path d={stamp(cellsOf('flux'), GLYPHS.diamond)} fill="var(--flux)" />
    {#each [...(tracks ?? [])].filter(([vessel]) => vessel !== 'borg') as [vessel, strokes], index (vessel)}
      <g fill="none" stroke={colourOf(vessel)} transform="translate({(index - 1) * 0.1} {(index - 1) * 0.05})">
        <path d={lines(strokes.filter(({ by }) => by === 'flight'))} stroke-width={span / 140} />
        <path
          d={lines(strokes.filter(({ by }) => by !== 'flight'))}
          stroke-width={span / 300}
          stroke-dasharray="0.1 0.25"
        />
      </g>
    {/each}
  </svg>
  {#each board.base as cell (cell)}
    <div class="place" style:transform={placeAt(cell)}><div class="token small"><Base /></div></div>
  {/each}
  {#each cellsOf('planet') as cell, index (cell)}
    <div class="place" style:transform={placeAt(cell)}>
      <div class={['token', { missed: cellsOf('miss').includes(cell) }]}>
        <Planet seed={planetName(table, index)} />
      </div>
    </div>
  {/each}
  {#each tracks ?? [] as [vessel, strokes] (vessel)}
    {const last = $derived(strokes.at(-1)!)}
    <div class="place" style:transform={placeAt(last.to)}>
      {#if vessel === 'borg'}<div class="token small"><Cube /></div>
      {:else}<div class="token small" style:rotate="{bearing(last.from, last.to) - 90}deg">
          <Ship seat={vessel} />
        </div>{/if}
    </div>
  {/each}
</div>

<style>
  .map {
    position: relative;
    aspect-ratio: var(--ratio);
    margin-inline: auto;
    width: min(100%, var(--tallest, 25em) * var(--ratio));
  }
  svg,
  .place {
    position: absolute;
    inset: 0;
  }
  .place {
    transition: transform 0.25s linear;
    pointer-events: none;
  }
  .token {
    --ship: 100%;
    width: calc(var(--token) * 1.25);
    border-radius: 50%;
    translate: -50% -50%;
  }
  .small {
    width: calc(var(--token) * 0.85);
  }
  .missed {
    box-shadow: 0 0 0 0.12em var(--warning);
  }
</style>
