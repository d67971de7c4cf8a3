<!-- A Captain's chart: their track, their own marks and, unless they prefer to work it out, what their sensors imply. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cell } from '../../../../server/games/exploration/public/board.ts';
  import { inRegion } from '../../../../server/games/exploration/public/classified.ts';
  import type { Knowledge } from '../../../../server/games/exploration/public/knowledge.ts';
  import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
  import Chart from '../chart/Chart.svelte';
  import { SMALL_BOARD, tokenAt, tracksIn, type Scene, type Token } from '../chart/scene.ts';
  import type { Game } from '../game.svelte.ts';
  import { Remembered } from '../remembered.svelte.ts';
  import type { Plotter } from '../steps/plotter.svelte.ts';
  import { nearestStop, regionAt } from './aiming.ts';
  import { deducedScene } from './deductions.ts';
  import { namedPlanets } from './objective.ts';

  interface Props {
    game: Game;
    captain: Captain;
    plotter?: Plotter;
    /** A new object whenever the knowledge inside it has grown. */
    deduced: { known: Knowledge };
    homeward?: boolean;
    hints: boolean;
  }
  let { game, captain, plotter, deduced, homeward, hints = $bindable() }: Props = $props();

  const SYMBOLS = ['?', '★', '×'];
  // Under a finger, a large board starts zoomed in to the ship.
  const FINGER_CELL_PX = innerWidth < 700 || matchMedia('(pointer: coarse)').matches ? 26 : 0;

  const marks = new Remembered<Record<Cell, string | undefined>>(
    untrack(() => `marks.${game.id}.${captain}`),
    {},
  );
  let marking = $state(false);

  const { board, view } = $derived(game);
  const own = $derived(view.own);
  const ship = $derived(own?.at ? board.cell(own.at) : undefined);
  const isAsking = $derived(view.step === 'classified' && view.turn === captain);
  const asked = $derived.by(() => {
    const { query } = game;
    if (!isAsking || !query || !('region' in query)) return [];
    return board.cells.filter((cell) => inRegion(board, ship!, query.region, cell));
  });
  const hinted = $derived(hints ? deducedScene(board, deduced.known) : undefined);
  const planets = $derived(
    namedPlanets(game.id, deduced.known).flatMap(([cell, caption]): Token[] => {
      const isWon = own?.planets.includes(board.name(cell));
      return isWon || hints ? [{ kind: 'planet', cell, caption, label: isWon ? '✓' : undefined }] : [];
    }),
  );
  const tracks = $derived(tracksIn(board, game.entries, captain));
  const scene: Scene = $derived({
    tracks,
    shades: { ...hinted?.shades, asked },
    tokens: [
      ...(hinted?.tokens ?? []),
      ...planets,
      ...(homeward ? board.ports : []).map((cell): Token => ({ kind: 'home', cell })),
      ...Object.entries(marks.value).flatMap(([cell, label]): Token[] =>
        label ? [{ kind: 'mark', cell: Number(cell), label }] : [],
      ),
      ...tokenAt(board, captain, own?.at),
    ],
  });

  function pick(cell: Cell): void {
    if (marking) marks.value = { ...marks.value, [cell]: SYMBOLS[SYMBOLS.indexOf(marks.value[cell] ?? '') + 1] };
    else if (isAsking) game.query = { about: 'planet', region: regionAt(board, ship!, cell) };
    else if (plotter && !view.question) plotter.aimAt(nearestStop(plotter, cell) ?? cell);
  }
</script>

<Chart
  {board}
  {scene}
  label="Your chart"
  plan={view.question || isAsking ? undefined : plotter?.plan}
  follow={ship}
  cellPx={board.bounds.width > SMALL_BOARD ? FINGER_CELL_PX : 0}
  plain={view.rules.guided}
  onpick={pick}
>
  {#snippet tools()}
    <button aria-pressed={marking} title="Tap cells to mark them" onclick={() => (marking = !marking)}>Mark</button>
    <button aria-pressed={hints} title="Shade what your sensors imply" onclick={() => (hints = !hints)}>Hints</button>
  {/snippet}
</Chart>
