<!-- A multiple-choice question just after its answer: the pick waits, then turns green or red beside the right one. -->
<script lang="ts">
  import { SUSPENSE_MS } from '../../../../server/engine/public/moment.ts';
  import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
  import Choices from '../../../audience/Choices.svelte';
  import type { Answer, Game } from '../game.svelte.ts';
  import SeatMark from '../../../stage/SeatMark.svelte';

  const { game, answer, onskip }: { game: Game; answer: Answer; onskip: () => void } = $props();

  const { question, choices = [], picks = {} } = $derived(answer);
  const picked = $derived(picks[game.seat as Captain]);
  const right = $derived(choices.indexOf(answer.answer!));
  const vote = $derived(game.table.status.audience?.last);
  const rivalsOn = (index: number): Captain[] =>
    game.view.captains.filter((captain) => captain !== game.seat && picks[captain] === index);

  let isDue = $state(false);
  setTimeout(() => (isDue = true), SUSPENSE_MS);

  /** What this seat earned by the answer. The log has it just before. */
  const tip = $derived.by(() => {
    const earlier = game.entries.slice(0, game.entries.indexOf(answer));
    const latest = earlier.findLast(({ type }) => type === 'tip' || type === 'answer');
    return latest?.type === 'tip' ? latest.tip : undefined;
  });

  function verdict(): string {
    if (picked === undefined) return `${game.table.name(answer.captain)} was ${answer.right ? 'right' : 'wrong'}.`;
    if (picked !== right) return answer.captain === game.seat ? 'Wrong.' : 'Wrong, and no harm done.';
    if (!tip) return 'Right!';
    return tip.strip ? `Right! A ${tip.strip.along} of your chart is ruled out.` : 'Right! Your chart shows the Borg.';
  }
</script>

{#snippet beside(index: number)}
  {#each isDue ? rivalsOn(index) : [] as captain (captain)}
    <span class="rival" data-seat={captain} role="img" aria-label="{game.table.name(captain)} picked this">
      <SeatMark seat={captain} />
    </span>
  {/each}
{/snippet}

<div class="stack reveal">
  <div class="row">
    <strong class={isDue && picked !== undefined ? (picked === right ? 'good' : 'problem') : 'muted'} role="status">
      {isDue ? verdict() : 'The answer is…'}
    </strong>
    <button class="quiet" onclick={onskip}>Skip</button>
  </div>
  <p class="text">{question}</p>
  <Choices
    {choices}
    {picked}
    {beside}
    right={isDue ? right : undefined}
    counts={isDue && vote?.question === question ? vote?.counts : undefined}
  />
</div>

<style>
  .reveal {
    gap: 0.5em;
    overflow-wrap: anywhere;
  }
  .row {
    flex-wrap: nowrap;
  }
  button {
    flex: none;
    margin: -0.6rem 0 -0.6rem auto;
    padding-inline: 0.4em;
    font-size: 0.85rem;
  }
  .text {
    font-size: 1.15em;
    font-weight: 600;
    line-height: 1.3;
  }
  .rival {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    margin-left: -0.4em;
    border: 2px solid var(--seat);
    border-radius: 50%;
    background: var(--bg);
  }
</style>
