<!-- Places things on a chart: for a scenario, and for the map that one of two players hides. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Board } from '../../../../server/games/exploration/public/board.ts';
  import { readCoordinate, type Coordinate } from '../../../../server/games/exploration/public/coordinate.ts';
  import type { Scenario } from '../../../../server/games/exploration/public/scenario.ts';
  import { isCaptain, nameOf, type Captain } from '../../../../server/games/exploration/public/ship.ts';
  import Chart from '../chart/Chart.svelte';
  import { spaceTokens, tokenAt } from '../chart/scene.ts';
  import LineForm from '../steps/LineForm.svelte';
  import { filterCells } from './maps.ts';
  import EditorLayout from './EditorLayout.svelte';

  interface Props {
    board: Board;
    map: Scenario;
    captains: readonly Captain[];
    most: { planets: number; fluxes: number };
    borg: boolean;
    children: Snippet;
  }

  let { board, map = $bindable(), captains, most, borg, children }: Props = $props();

  let tool = $state('planet');
  let entrance = $state<Coordinate>();
  let problem = $state('');

  const tools = $derived({
    planet: `Planets ${map.planets.length}/${most.planets}`,
    ...(most.fluxes > 0 && { flux: `Fluxes ${map.fluxes.length}/${most.fluxes}` }),
    ...Object.fromEntries(captains.map((captain) => [captain, `${nameOf(captain)} start`])),
    ...(borg && { borg: 'Borg' }),
    erase: 'Erase',
  });
  const tokens = $derived([
    ...spaceTokens(board, map),
    ...tokenAt(board, 'flux', entrance),
    ...tokenAt(board, 'borg', map.borg),
    ...captains.flatMap((captain) => tokenAt(board, captain, map.starts[captain])),
  ]);

  function placePlanet(at: Coordinate): void {
    if (map.planets.includes(at)) map = { ...map, planets: map.planets.filter((other) => other !== at) };
    else if (map.planets.length >= most.planets) problem = 'Every planet is placed. Tap one to take it away.';
    else map = { ...map, planets: [...map.planets, at] };
  }

  function placeFlux(at: Coordinate): void {
    if (map.fluxes.length >= most.fluxes) problem = 'Every flux is placed. Erase one first.';
    else if (entrance && entrance !== at) map = { ...map, fluxes: [...map.fluxes, { from: entrance, to: at }] };
    entrance = entrance || problem ? undefined : at;
  }

  function place(at: Coordinate): void {
    problem = '';
    if (tool === 'planet') placePlanet(at);
    else if (tool === 'flux') placeFlux(at);
    else if (tool === 'borg') map = { ...map, borg: at };
    else if (isCaptain(tool)) map = { ...map, starts: { ...map.starts, [tool]: at } };
    else map = filterCells(map, (other) => other !== at);
  }

  function placeTyped(text: string): boolean {
    const at = readCoordinate(text);
    if (at && board.isOpen(board.cell(at))) place(at);
    else
      problem = at
        ? `${at} is off this board, or in the base.`
        : 'Write a cell as sector, row and column, like 1.05-C.';
    return !problem;
  }
</script>

<EditorLayout>
  {#snippet chart()}
    <Chart {board} scene={{ tokens }} label="The map" onpick={(cell) => place(board.name(cell))} />
  {/snippet}
  <section class="panel stack">
    <h2>Tap the chart to place</h2>
    <div class="row tools" role="group" aria-label="What to place">
      {#each Object.entries(tools) as [id, name] (id)}
        <button aria-pressed={tool === id} onclick={() => ([tool, entrance, problem] = [id, undefined, ''])}>
          {name}
        </button>
      {/each}
    </div>
    <p role="status" class={problem ? 'problem' : 'muted'}>
      {problem || (tool !== 'flux' ? '' : entrance ? 'Now tap where it leads.' : 'Tap the entrance, then the exit.')}
    </p>
    <LineForm
      name="cell"
      about={captains.join()}
      label="Or type a cell"
      button="Place"
      placeholder="1.05-C"
      onsubmit={placeTyped}
    />
  </section>
  {@render children()}
</EditorLayout>

<style>
  .tools {
    gap: 0.4rem;
  }
  .tools button {
    padding-inline: 0.7em;
  }
  p:empty {
    position: absolute;
  }
</style>
