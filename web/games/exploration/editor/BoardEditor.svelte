<!-- For owners of the box: our board beside theirs, and the means to correct it. -->
<script lang="ts">
  import { Board, cellAt, xOf, yOf, type Cell } from '../../../../server/games/exploration/public/board.ts';
  import { SECTOR_SIZE } from '../../../../server/games/exploration/public/coordinate.ts';
  import {
    BOARD_SIZE,
    CORNERS,
    DIRECTIONS,
    STANDARD_PROFILE,
    type SectorLayout,
  } from '../../../../server/games/exploration/public/profile.ts';
  import { readProfile } from '../../../../server/games/exploration/public/read-profile.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import HostPage from '../../../shell/HostPage.svelte';
  import Chart from '../chart/Chart.svelte';
  import { isMarked, painted } from './pictures.ts';
  import SensorGrid from './SensorGrid.svelte';
  import ShelfPanel from './ShelfPanel.svelte';
  import EditorLayout from './EditorLayout.svelte';

  const SENSORS = [
    ['straight', 'Flying straight'],
    ['diagonal', 'Flying diagonally'],
  ] as const;

  const BLANK = { ...STANDARD_PROFILE, name: 'My board' };

  const draft = new Draft('exploration.board', BLANK);
  const profile = $derived($state.snapshot(draft.value));
  let painting = $state(false);
  let ink = true;
  const board = $derived(new Board({ sectors: 4, size: SECTOR_SIZE, profile }));

  function paint(cell: Cell, first: boolean): void {
    const marked = isMarked(profile.zone, xOf(cell), yOf(cell));
    if (first) ink = !marked;
    if (marked !== ink) draft.value.zone = painted(profile.zone, xOf(cell), yOf(cell), ink);
  }

  /** A sector that moves to another corner changes places with the one that was there. */
  function changeLayout(sector: number, change: Partial<SectorLayout>): void {
    const vacated = profile.layout[sector]!.corner;
    draft.value.layout = profile.layout.map((each, index) => {
      if (index === sector) return { ...each, ...change };
      return each.corner === change.corner ? { ...each, corner: vacated } : each;
    });
  }
</script>

{#snippet choice(sector: number, part: keyof SectorLayout, values: readonly string[])}
  <td>
    <select
      aria-label="Sector {sector + 1} {part}"
      bind:value={() => profile.layout[sector]![part], (value) => changeLayout(sector, { [part]: value })}
    >
      {#each values as value (value)}<option {value}>{value.replace('-', ' ')}</option>{/each}
    </select>
  </td>
{/snippet}

<HostPage title="Board layout" wide>
  <h1>Compare with your board</h1>
  <EditorLayout>
    {#snippet chart()}
      <Chart
        {board}
        scene={{ tokens: [] }}
        label="The board"
        onpick={painting ? (cell) => paint(cell, true) : undefined}
        onpaint={painting ? paint : undefined}
      >
        {#snippet tools()}
          <button aria-pressed={painting} onclick={() => (painting = !painting)}>Paint the zone</button>
        {/snippet}
      </Chart>
    {/snippet}
    <section class="panel stack">
      <h2>What to look for</h2>
      <p>
        The rulebook has no picture of the board, so this layout is inferred from the scenarios. On yours, is the top
        left cell
        <strong>{board.name(cellAt(0, 0))}</strong> and the top right one
        <strong>{board.name(cellAt(BOARD_SIZE - 1, 0))}</strong>? Does the blue neutral zone match? If not, correct it
        here, save it, and choose it when you start a game.
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Sector</th><th scope="col">Corner</th><th scope="col">Rows count</th><th scope="col">
              Columns count
            </th>
          </tr>
        </thead>
        <tbody>
          {#each profile.layout, sector (sector)}
            <tr>
              <th scope="row">{sector + 1}</th>
              {@render choice(sector, 'corner', CORNERS)}
              {@render choice(sector, 'rows', DIRECTIONS)}
              {@render choice(sector, 'columns', DIRECTIONS)}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
    <details>
      <summary>What a ship’s sensors reach</summary>
      <div class="row spread sensors">
        {#each SENSORS as [flight, label] (flight)}
          <SensorGrid
            {label}
            picture={profile.sensors[flight]}
            onchange={(picture) => (draft.value.sensors[flight] = picture)}
          />
        {/each}
      </div>
    </details>
    <ShelfPanel kind="board" blank={BLANK} bind:item={draft.value} read={readProfile} />
  </EditorLayout>
</HostPage>

<style>
  table {
    table-layout: fixed;
  }
  thead th:first-child {
    width: 3.5rem;
  }
  th,
  td {
    padding: 0.15rem;
    border: 0;
  }
  td select {
    width: 100%;
    padding-inline: 0.2rem;
  }
  .sensors {
    align-items: start;
  }
</style>
