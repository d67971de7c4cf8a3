<script lang="ts">
  import EventMark, { followEvent } from './EventMark.svelte';
  import ScoreTable, { followScoreboard } from './ScoreTable.svelte';

  const ROWS_A_COLUMN = 10;
  const GROUPS_NAMED = 6;
  const board = followScoreboard();
  const event = followEvent();
</script>

<svelte:head><title>Scoreboard · Pegbridge</title></svelte:head>

{#if board.value?.stage === 'closed'}
  {#await import('./Winners.svelte') then { default: Winners }}<Winners />{/await}
{:else}
  <main class="page wide stack">
    <div class="row spread">
      <h1>Scoreboard</h1>
      <EventMark look={event.value} />
    </div>
    {#if board.problem}<p class="problem">{board.problem.message}</p>{/if}
    {#if board.value}
      {const { scores, tied, waiting } = $derived(board.value)}
      {#if waiting.length > 0}
        <p class="notice">
          Next to play:
          {#each waiting.slice(0, GROUPS_NAMED) as name, index (index)}
            {index > 0 ? ' · ' : ''}<strong><bdi>{name}</bdi></strong>
          {/each}
          {waiting.length > GROUPS_NAMED ? `and ${waiting.length - GROUPS_NAMED} more` : ''}
        </p>
      {/if}
      <!-- Nobody can scroll a big screen, so the twenty stand in two columns. -->
      <div class="columns" style:--column="26em">
        <div class="panel"><ScoreTable {scores} to={ROWS_A_COLUMN} /></div>
        {#if scores.length > ROWS_A_COLUMN}
          <div class="panel"><ScoreTable {scores} from={ROWS_A_COLUMN} {tied} /></div>
        {/if}
      </div>
    {/if}
  </main>
{/if}

<style>
  main {
    font-size: max(1rem, min(1.55vw, 2.75vh));
  }
  main.wide {
    max-width: 70em;
  }
  h1 {
    font-size: 1.8em;
  }
  main :global(td) {
    padding-block: 0.3em;
  }
  /* Long names that wrapped would push the last rows off a big screen. */
  @media (min-width: 60rem) {
    main :global(td.name) {
      max-width: 0;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
