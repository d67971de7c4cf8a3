<script lang="ts">
  import { COLUMN_ROLES, COUNTINGS, type ImportChoices } from '../../server/decks/public/choices.ts';
  import type { Doubt, TableSample } from '../../server/decks/public/messages.ts';

  interface Props {
    table: TableSample;
    doubt?: Doubt;
    choices: ImportChoices;
  }
  const { table, doubt, choices = $bindable() }: Props = $props();

  const columns = $derived(choices.columns ?? table.columns);
  const firstLine = $derived(choices.firstLine ?? table.firstLine);
  // It opens for a doubt, and stays open when the first choice has settled that.
  let open = $state(false);
  $effect(() => void (doubt && (open = true)));

  /** Whoever changes one part of the layout has seen the rest, and so vouches for it. */
  const setLayout = (change: ImportChoices): void => void Object.assign(choices, { columns, firstLine }, change);
</script>

<details bind:open>
  <summary>Say which column is which</summary>
  <div class="stack">
    <ol class="unmarked tiles">
      {#each columns as role, at (at)}
        <li class={{ muted: role === 'skip' }}>
          <select
            aria-label="Column {at + 1}"
            bind:value={() => role, (chosen) => setLayout({ columns: columns.with(at, chosen) })}
          >
            {#each Object.entries(COLUMN_ROLES) as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
          {#each table.rows.slice(0, 4) as { cells, isHeader }, row (row)}
            <div class={['truncate', { heading: isHeader }]}>{cells[at] || '–'}</div>
          {/each}
        </li>
      {/each}
    </ol>
    <div class="columns" style:--column="14rem">
      {#if table.firstLine}
        <label class="field">
          The first question is on line
          <input
            type="number"
            min="1"
            value={firstLine}
            onchange={(event) => setLayout({ firstLine: event.currentTarget.valueAsNumber || undefined })}
          />
        </label>
      {/if}
      {#if columns.includes('option')}
        <label class="field">
          The right answer is given as
          <select bind:value={choices.key}>
            <option value={undefined}>{doubt?.choice === 'key' ? 'Choose…' : 'The file makes it plain'}</option>
            {#each Object.entries(COUNTINGS) as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
    {#if doubt?.choice === 'columns' && !choices.columns}
      <div><button onclick={() => setLayout({})}>These columns are right</button></div>
    {/if}
  </div>
</details>

<style>
  ol {
    --column: 11.5rem;
    gap: var(--gap) 0.5rem;
  }
  select {
    width: 100%;
  }
  li div {
    padding: 0.15rem 0.4rem;
    border-bottom: 1px solid var(--line);
  }
  .heading {
    font-weight: 700;
  }
</style>
