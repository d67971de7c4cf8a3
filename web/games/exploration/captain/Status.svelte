<!-- The top of a Captain's page: the race, the objective, the clocks and, outside a guided game, the ship's figures. -->
<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
  import RaceLine from '../../../stage/RaceLine.svelte';
  import { lanesOf } from '../display/race.ts';
  import type { Game } from '../game.svelte.ts';
  import Clocks from '../steps/Clocks.svelte';
  import type { Objective } from './objective.ts';

  interface Props {
    game: Game;
    captain: Captain;
    objective: Objective;
    survey?: string;
  }
  const { game, captain, objective, survey }: Props = $props();

  const { own, rules, captains, consoles, turn, step, movesLeft } = $derived(game.view);
  const moves = $derived(rules.guided && turn === captain && step === 'course' && movesLeft);
</script>

<div class={['row status', { guided: rules.guided }]}>
  <div class="race">
    {#if captains.length > 1}<RaceLine
        table={game.table}
        lanes={lanesOf(game.view, game.entries)}
        moving={[turn]}
      />{/if}
  </div>
  <div class={['objective', { homeward: objective.homeward }]}>
    <h2 aria-live="polite">{objective.text}</h2>
    <p>
      {objective.homeward ? 'Stop on a port' : survey}
      {#if moves}<b>{counted(moves, 'move')} left</b>{/if}
    </p>
  </div>
  <Clocks {game} />
  <dl class={{ 'visually-hidden': rules.guided }}>
    <div>
      <dt>Position</dt>
      <dd class="readout">{own?.at}</dd>
    </div>
    <div>
      <dt>Planets</dt>
      <dd>{consoles[captain]!.planets}{rules.planetCount ? ` of ${rules.planetCount}` : ''}</dd>
    </div>
    {#if !rules.guided}
      <div>
        <dt>In a row</dt>
        <dd>{own?.run} of {rules.classifiedRun}</dd>
      </div>
    {/if}
  </dl>
</div>

<style>
  .status {
    gap: 0 0.6rem;
  }
  .status :is(h2, p, dl, dd) {
    margin: 0;
  }
  .status :global(.clocks) {
    flex-direction: column;
    font-size: 0.85em;
  }
  .race {
    flex: 1 0 100%;
    min-width: 0;
    margin-bottom: 0.3em;
  }
  .objective {
    flex: 1 1 8.5rem;
    padding-left: 0.5em;
    border-left: 0.25em solid;
    color: var(--accent-2);
  }
  .homeward {
    color: var(--accent);
  }
  .objective h2 {
    font-size: 1.15em;
    font-weight: 800;
  }
  .guided .objective h2 {
    font-size: 1.3em;
  }
  .objective p {
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.25;
  }
  dl {
    display: flex;
    gap: 0.6rem;
    line-height: 1.25;
    white-space: nowrap;
  }
  dt {
    color: var(--muted);
    font-size: 0.7em;
  }
  dd {
    font: 600 1em / 1.25 var(--font);
  }
  .readout {
    color: var(--seat);
  }
  b {
    color: var(--seat);
    white-space: nowrap;
  }
  @media (max-height: 41rem) and (orientation: portrait) {
    .guided {
      gap: 0.3rem;
      font-size: 0.85rem;
    }
    .guided .objective {
      padding: 0;
      border: 0;
    }
    .guided .objective h2 {
      font-size: 1.15em;
    }
    .guided .race {
      order: 1;
    }
    .guided .race :global(ol) {
      flex-direction: column;
      font-size: 0.68rem;
    }
  }
</style>
