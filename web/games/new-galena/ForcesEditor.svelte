<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../../server/common/public/limits.ts';
  import { quote } from '../../../server/engine/public/line.ts';
  import { FEDERATION } from '../../../server/games/new-galena/public/field.ts';
  import type { Cell, Column, ForcesForm, ForcesRow } from '../../../server/games/new-galena/view-types.ts';
  import type { LiveTable } from '../../shell/live-table.svelte.ts';
  import { OrderDraft } from '../order-draft.ts';

  const { table, form }: { table: LiveTable; form: ForcesForm } = $props();

  // svelte-ignore state_referenced_locally (the editor is made anew when the forces change)
  const draft = new OrderDraft(table, table.seat, form.rows);
  const rows = $derived(draft.value);
  const open = draft.changed;

  function wordOf(column: Column, cell: Cell | undefined): string {
    if (column.type === 'flag') return cell ? column.word : '';
    return column.type === 'text' ? quote(String(cell)) : String(cell);
  }

  function wordsOf({ cells, known }: ForcesRow): string[] {
    const [owner = '', kind = '', ...rest] = form.columns.map((column, index) => wordOf(column, cells[index]));
    return [owner === FEDERATION && known?.kinds.includes(kind) ? known.id : owner, kind, ...rest.filter(Boolean)];
  }

  const blank = ({ cells }: ForcesRow): ForcesRow => ({
    cells: form.columns.map(({ type }, index) => (type === 'text' ? '' : type !== 'flag' && cells[index]!)),
  });
</script>

<details {open}>
  <summary>Edit the forces</summary>
  <form class="stack" onsubmit={() => draft.send(`setup ${rows.flatMap(wordsOf).join(' ')}`)}>
    <p class="muted">Copy the figures from the ship sheets in use. They are fixed by your first report.</p>
    <div class="grid">
      <table>
        <thead>
          <tr>
            {#each form.columns as { label } (label)}<th>{label}</th>{/each}
            <th>Ships</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as row, at (row)}
            <tr>
              {#each form.columns as column, index (column.label)}
                {const name = $derived(`${column.label}, ship ${at + 1}`)}
                <td>
                  {#if column.type === 'choice'}
                    <select aria-label={name} bind:value={row.cells[index]}>
                      {#each column.options as { value, label } (value)}<option {value}>{label}</option>{/each}
                    </select>
                  {:else if column.type === 'text'}
                    <input aria-label={name} maxlength={MAX_NAME_LENGTH} required bind:value={row.cells[index]} />
                  {:else if column.type === 'number'}
                    <input
                      aria-label={name}
                      type="number"
                      min={column.least}
                      max={column.most}
                      required
                      bind:value={row.cells[index]}
                    />
                  {:else}
                    <input aria-label={name} type="checkbox" bind:checked={row.cells[index] as boolean} />
                  {/if}
                </td>
              {/each}
              <td class="ends">
                <button
                  type="button"
                  aria-label="Add a ship like ship {at + 1}"
                  onclick={() => rows.splice(at + 1, 0, blank(row))}
                >
                  +
                </button>
                <button type="button" aria-label="Remove ship {at + 1}" onclick={() => rows.splice(at, 1)}>−</button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <button class="primary">Save the forces</button>
  </form>
</details>

<style>
  .grid {
    overflow-x: auto;
  }
  td {
    padding: 0.15rem;
  }
  select,
  input {
    max-width: none;
  }
  .ends {
    white-space: nowrap;
  }
</style>
