<script lang="ts">
  import { pointsOf, type VolleyRow } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import { shipName } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';

  const { rows }: { rows: VolleyRow[] } = $props();
</script>

<table>
  <thead><tr><th>Ship</th><th>Roll</th><th>Fire/shield</th><th>Damage</th></tr></thead>
  <tbody>
    {#each rows as row (row.id)}
      <tr style:--seat={colourOf(row.side)}>
        <th scope="row">{shipName(row)} ({row.id})</th>
        <td>{row.roll} <span class="muted">= {pointsOf(row)}</span></td>
        <td>{row.offence}/{row.defence}{row.board ? `, boards ${row.board}` : ''}</td>
        <td class={{ problem: row.hit > 0 }}>
          {row.damage}/{row.capacity}
          {row.status === 'fighting' ? '' : row.status}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.8rem;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.2em;
  }
  tbody th {
    color: var(--seat);
  }
</style>
