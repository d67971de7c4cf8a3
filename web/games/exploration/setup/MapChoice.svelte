<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import { SECTOR_COUNTS } from '../../../../server/games/exploration/public/board.ts';
  import { BOOK } from '../../../../server/games/exploration/public/lengths.ts';
  import { MAX_FLUXES, MAX_PLANETS, type Scenario } from '../../../../server/games/exploration/public/scenario.ts';
  import { CAPTAINS } from '../../../../server/games/exploration/public/ship.ts';
  import { api } from '../../../shell/api.ts';
  import { ShelfList } from '../../../shell/shelf.svelte.ts';
  import { attempt } from '../../../shell/toasts.svelte.ts';
  import { LENGTHS, roughly, savedScenarioOf, type Choices } from './choices.ts';

  const { choices = $bindable() }: { choices: Choices } = $props();

  const DEMO_MINUTES = [10, 20, 45];
  const AREAS = {
    'area 1 8': '8 by 8: a few minutes',
    'area 1 13': '13 by 13: a short game',
    'area 1 26': '1 sector',
    'area 2 26': '2 sectors: a long game',
    'area 4 26': '4 sectors: hours',
  };

  const scenarios = new ShelfList('scenario');

  const kinds = $derived([
    ...Object.entries(LENGTHS).map(([name, minutes]) => ({
      name,
      line: `generate ${minutes}`,
      hint: roughly(minutes),
    })),
    { name: 'From the book', line: 'scenario random 1', hint: '1 to 5 hours' },
    ...scenarios.saved.slice(0, 1).map(({ id }) => ({ name: 'Your own', line: `scenario saved ${id}`, hint: '' })),
  ]);
  const saved = $derived(savedScenarioOf(choices.map));
  const kind = $derived(saved ? 'Your own' : (kinds.find(({ line }) => line === choices.map)?.name ?? 'From the book'));

  $effect(() => void (saved && seatStarters(saved)));

  async function seatStarters(id: string): Promise<void> {
    const scenario = await attempt(api<Scenario>(`library/scenario/${id}`));
    if (scenario && id === saved) choices.starts = CAPTAINS.filter((captain) => scenario.starts[captain]);
  }

  function usualMinutes(sectors: number): number {
    const alike = BOOK.filter((scenario) => scenario.sectors === sectors);
    return alike.reduce((sum, { minutes }) => sum + minutes, 0) / alike.length;
  }
</script>

<section class="panel stack">
  <h2>The map</h2>
  {#if choices.mode === 'demo'}
    <label class="field">
      Time slot
      <select bind:value={choices.map}>
        {#each DEMO_MINUTES as minutes (minutes)}<option value="demo {minutes}">{minutes} minutes</option>{/each}
      </select>
    </label>
    <p class="muted">A fresh secret map, two moves a turn, and multiple choice only.</p>
  {:else if choices.mode === 'two'}
    <label class="field">
      Area
      <select bind:value={choices.map}>
        {#each Object.entries(AREAS) as [line, name] (line)}<option value={line}>{name}</option>{/each}
      </select>
    </label>
    <div class="row">
      <label>
        Planets <input type="number" min="1" max={MAX_PLANETS} required bind:value={choices.hidden.planets} />
      </label>
      <label>Fluxes <input type="number" min="0" max={MAX_FLUXES} required bind:value={choices.hidden.fluxes} /></label>
    </div>
  {:else}
    <fieldset class="choices" style:--column="12rem">
      <legend class="visually-hidden">Length</legend>
      {#each kinds as { name, line, hint } (name)}
        <label>
          <input type="radio" name="map" checked={kind === name} onchange={() => (choices.map = line)} />
          <span>{name}<small>{hint}</small></span>
        </label>
      {/each}
    </fieldset>
    {#if !(kind in LENGTHS)}
      <label class="field">
        Scenario
        <select bind:value={choices.map}>
          {#if saved}
            {#each scenarios.saved as item (item.id)}
              <option value="scenario saved {item.id}">{item.name}</option>
            {/each}
          {:else}
            <optgroup label="Dealt in secret">
              {#each SECTOR_COUNTS as sectors (sectors)}
                <option value="scenario random {sectors}">
                  Random, {counted(sectors, 'sector')}: {roughly(usualMinutes(sectors))}
                </option>
              {/each}
            </optgroup>
            <optgroup label="By number">
              {#each BOOK as { number, sectors, minutes } (number)}
                <option value="scenario {number}">
                  Scenario {number}, {counted(sectors, 'sector')}: {roughly(minutes)}
                </option>
              {/each}
            </optgroup>
          {/if}
        </select>
      </label>
    {/if}
    <p class="muted">Lengths are rough, for three Captains. <a href="/scenarios">Make your own</a></p>
  {/if}
</section>

<style>
  .choices {
    gap: 0.25rem;
  }
  .choices label {
    min-height: var(--touch);
    padding-block: 0;
  }
  .choices span {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }
</style>
