<script lang="ts" module>
  import type { PublicBoard, Score } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import { Polled } from '../shell/polled.svelte.ts';

  /** Call it as a component starts. */
  export const followScoreboard = (): Polled<PublicBoard> => new Polled(() => api('scoreboard', { key: '' }), 4000);

  /** Equals share a place. */
  export const placeAmong = (scores: Score[], { wins, games, fastestWinMs }: Score): number =>
    1 +
    scores.findIndex((other) => other.wins === wins && other.games === games && other.fastestWinMs === fastestWinMs);
</script>

<script lang="ts">
  import { minutesAndSeconds } from '../shell/time.ts';

  interface Props {
    scores: Score[];
    /** The part of `scores` to show. */
    from?: number;
    to?: number;
    /** Those who are level with the last of `scores`. */
    tied?: Score[];
    onremove?: (name: string) => void;
  }
  const { scores, from = 0, to, tied = [], onremove }: Props = $props();

  const TIES_NAMED = 10;
</script>

{#snippet player({ name, namesake }: Score)}
  <bdi>{name}</bdi>{#if namesake}<span class="muted">&nbsp;({namesake})</span>{/if}
{/snippet}

{#if scores.length === 0}
  <p class="muted">No names yet. Players give one as they take a seat.</p>
{:else}
  <table>
    <thead>
      <tr>
        <th><span class="visually-hidden">Place</span></th><th class="wide">Name</th><th>Wins</th><th>Games</th><th>
          Fastest
        </th>
        {#if onremove}<th><span class="visually-hidden">Remove</span></th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each scores.slice(from, to) as score, index (index)}
        {const { name, wins, games, fastestWinMs } = $derived(score)}
        <tr>
          <td class="muted">{placeAmong(scores, score)}</td><td class="name">{@render player(score)}</td><td>
            {wins}
          </td><td>
            {games}
          </td>
          <td>{fastestWinMs === null ? '–' : minutesAndSeconds(fastestWinMs)}</td>
          {#if onremove}<td>
              <button class="quiet" aria-label="Remove {name}" onclick={() => onremove(name)}>✕</button>
            </td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if tied.length > 0}
    <p class="muted name">
      Level with the last of these:
      {#each tied.slice(0, TIES_NAMED) as score, index (index)}{index > 0 ? ', ' : ''}{@render player(score)}{/each}
      {tied.length > TIES_NAMED ? 'and more' : ''}
    </p>
  {/if}
{/if}

<style>
  .name {
    overflow-wrap: anywhere;
  }
  th,
  td {
    padding-inline: min(0.6em, 1vw);
  }
  .wide {
    width: 100%;
  }
  td:not(.name),
  th {
    white-space: nowrap;
  }
  @media (max-width: 30rem) {
    thead th {
      font-size: 0.7em;
    }
    /* On a phone the names need the room more than the places do. */
    tr > :first-child {
      display: none;
    }
  }
  p.name {
    margin-top: 0.4em;
  }
  button {
    padding-inline: 0;
  }
</style>
