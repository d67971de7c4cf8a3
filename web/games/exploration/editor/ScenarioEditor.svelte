<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import {
    boardOf,
    SECTOR_COUNTS,
    SMALLEST_SIZE,
    type BoardSpec,
  } from '../../../../server/games/exploration/public/board.ts';
  import {
    checkScenario,
    seatsUsualCaptains,
    whoCanWin,
  } from '../../../../server/games/exploration/public/check-scenario.ts';
  import { SECTOR_SIZE } from '../../../../server/games/exploration/public/coordinate.ts';
  import { generateScenario, recipeFor } from '../../../../server/games/exploration/public/generate.ts';
  import { roughMinutes } from '../../../../server/games/exploration/public/lengths.ts';
  import { readScenario } from '../../../../server/games/exploration/public/read-scenario.ts';
  import { MAX_FLUXES, MAX_PLANETS, type Scenario } from '../../../../server/games/exploration/public/scenario.ts';
  import { CAPTAINS, nameOf, type Captain } from '../../../../server/games/exploration/public/ship.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import HostPage from '../../../shell/HostPage.svelte';
  import { roughly } from '../setup/choices.ts';
  import { emptyMap, fittedTo } from './maps.ts';
  import MapEditor from './MapEditor.svelte';
  import ShelfPanel from './ShelfPanel.svelte';

  const SIZES = Array.from({ length: SECTOR_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);
  const GENERATED_MINUTES = [10, 20, 30, 45, 60, 90, 120];
  // The check can take longer than a tap should, so it waits for a pause.
  const CHECK_AFTER_MS = 250;

  const BLANK = emptyMap(1, 13);

  const draft = new Draft('exploration.scenario', BLANK);
  const map = $derived($state.snapshot(draft.value));
  let shelf: ShelfPanel<Scenario>;
  /** The latest generated map. It took no work, so it is dropped without asking. */
  let generated = '';
  let minutes = $state(20);
  let checked = $state.raw<ReturnType<typeof checkScenario>>();
  const area = $derived({ sectors: map.sectors, size: map.size ?? SECTOR_SIZE });
  const begun = $derived(map.planets.length > 0 && Object.keys(map.starts).length > 0);

  $effect(() => {
    const drawn = map;
    const timer = setTimeout(() => (checked = begun ? checkScenario(drawn) : undefined), CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  });

  function resize(change: Partial<BoardSpec>): void {
    const next = { ...area, ...change };
    const fitted = fittedTo(boardOf(next), map);
    const loses = JSON.stringify(fitted) !== JSON.stringify(map);
    draft.value =
      loses && !confirm('What lies outside the smaller board will be taken off. Go on?')
        ? { ...map }
        : { ...fitted, ...next };
  }

  function generate(): void {
    if (JSON.stringify(map) !== generated && !shelf.mayDrop()) return;
    draft.value = {
      ...generateScenario({ ...recipeFor(minutes), captains: [...CAPTAINS] }, Math.random),
      name: map.name,
    };
    generated = JSON.stringify(draft.value);
  }
</script>

<HostPage title="Scenarios" wide>
  <div class="row spread">
    <h1>Scenario editor</h1>
    <div class="row">
      <select aria-label="Sectors" bind:value={() => area.sectors, (sectors) => resize({ sectors })}>
        {#each SECTOR_COUNTS as sectors (sectors)}<option value={sectors}>{counted(sectors, 'sector')}</option>{/each}
      </select>
      <select aria-label="Size of a sector" bind:value={() => area.size, (size) => resize({ size })}>
        {#each SIZES as size (size)}<option value={size}>{size} by {size}</option>{/each}
      </select>
      <select aria-label="Length of a generated game" bind:value={minutes}>
        {#each GENERATED_MINUTES as length (length)}<option value={length}>{roughly(length)}</option>{/each}
      </select>
      <button onclick={generate}>Generate</button>
      <a href="/board">Board layout</a>
    </div>
  </div>
  <MapEditor
    board={boardOf(area)}
    bind:map={draft.value}
    captains={CAPTAINS}
    most={{ planets: MAX_PLANETS, fluxes: MAX_FLUXES }}
    borg
  >
    <section class="panel stack" aria-live="polite">
      <h2>Check</h2>
      {#if !checked}
        <p class="muted">Place a planet and a start, or generate a map.</p>
      {:else}
        {#each checked.problems as problem, index (index)}<p class="problem">{problem}</p>{/each}
        {#if checked.winnable}
          <p class="row">
            {#if seatsUsualCaptains(Object.keys(checked.fewestMoves))}
              <strong class="good">Winnable, in {roughly(roughMinutes(map))}.</strong>
            {:else}
              <strong>{whoCanWin(checked)}</strong>
            {/if}
            Fewest moves:
            {#each Object.entries(checked.fewestMoves) as [captain, moves] (captain)}
              <span class="badge" data-seat={captain}>{nameOf(captain as Captain)} {moves}</span>
            {/each}
          </p>
        {/if}
      {/if}
    </section>
    <ShelfPanel bind:this={shelf} kind="scenario" blank={BLANK} bind:item={draft.value} read={readScenario} />
  </MapEditor>
</HostPage>
