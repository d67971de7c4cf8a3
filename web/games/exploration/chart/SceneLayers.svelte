<script lang="ts">
  import { xOf, yOf } from '../../../../server/games/exploration/public/board.ts';
  import { isCaptain } from '../../../../server/games/exploration/public/ship.ts';
  import type { Stroke } from '../../../../server/games/exploration/public/tracks.ts';
  import { area, bearing, GLYPHS, lines, stamp } from './paths.ts';
  import { vesselColour, type Scene, type Token, type Vessel } from './scene.ts';
  import TokenShape from './TokenShape.svelte';

  const { scene, pixel }: { scene: Scene; pixel: number } = $props();

  const FRESH_STROKES = 6;
  const SMALLEST_TOKEN_PX = 7;

  const isFlight = (stroke: Stroke): boolean => stroke.by === 'flight';
  const tracks = $derived(
    [...(scene.tracks ?? [])].map(([vessel, strokes]) => {
      const fresh = strokes.slice(vessel === 'borg' ? -2 : -FRESH_STROKES);
      return {
        vessel,
        old: lines(strokes.filter(isFlight)),
        fresh: lines(fresh.filter(isFlight)),
        jumps: lines(fresh.filter((stroke) => !isFlight(stroke))),
      };
    }),
  );
  const tokenScale = $derived(Math.max(0.42, SMALLEST_TOKEN_PX * pixel) / 10);

  // Ships that fly the same line are drawn side by side.
  const LANES = { red: -1, yellow: 1, blue: 0, green: 2, borg: -2 };
  const lane = (vessel: Vessel): number => (tracks.length > 1 ? LANES[vessel] * pixel * 2.5 : 0);

  // A ship keeps its element, so that it glides to its new cell.
  const keyOf = ({ kind }: Token, index: number): string | number => (isCaptain(kind) ? kind : index);
  const placeOf = ({ cell }: Token): string =>
    `translate(${xOf(cell) + 0.5}px, ${yOf(cell) + 0.5}px) scale(${tokenScale})`;

  function facing({ kind }: Token): number {
    const last = scene.tracks?.get(kind as Vessel)?.findLast(isFlight);
    return last ? bearing(last.from, last.to) : 0;
  }
</script>

<path d={area(scene.shades?.swept)} fill="var(--chart-swept)" shape-rendering="crispEdges" />
<path d={stamp(scene.shades?.planet, GLYPHS.tile)} fill="var(--good)" fill-opacity="0.45" />
<path d={stamp(scene.shades?.flux, GLYPHS.diamond)} fill="var(--flux)" fill-opacity="0.85" />
<path d={stamp(scene.shades?.borg, GLYPHS.corner)} fill="var(--text)" fill-opacity="0.7" />
<path d={area(scene.shades?.asked)} fill="var(--accent)" fill-opacity="0.35" />
{#each tracks as { vessel, old, fresh, jumps } (vessel)}
  <g
    stroke={vesselColour(vessel)}
    stroke-linejoin="bevel"
    fill="none"
    transform="translate({lane(vessel)} {lane(vessel) / 2})"
  >
    <path d={old} stroke-width={pixel} stroke-opacity={vessel === 'borg' ? 0.12 : 0.6} />
    <path d={fresh} stroke-width={pixel * (vessel === 'borg' ? 1 : 2.5)} stroke-linecap="round" />
    <path d={jumps} stroke-width={pixel * 1.5} stroke-dasharray="{pixel * 3} {pixel * 5}" />
  </g>
{/each}
{#each scene.tokens as token, index (keyOf(token, index))}
  <g class={{ ship: isCaptain(token.kind) }} style:transform={placeOf(token)}>
    <TokenShape kind={token.kind} label={token.label} facing={facing(token)} />
  </g>
{/each}
{#each scene.tokens.filter(({ caption }) => caption) as { cell, caption } (cell)}
  <text transform="translate({xOf(cell) + 0.5} {yOf(cell) + 1}) scale({pixel})" y="11">{caption}</text>
{/each}

<style>
  .ship {
    transition: transform 0.6s ease-out;
  }
  text {
    fill: var(--good);
    stroke: var(--bg);
    stroke-width: 4px;
    paint-order: stroke;
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
