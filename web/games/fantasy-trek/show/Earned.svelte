<!-- What one player has earned at this table, and how near that takes them to a promotion. -->
<script lang="ts">
  import { least } from '../../../../server/common/public/numbers.ts';
  import { counted, listed } from '../../../../server/common/public/words.ts';
  import type { SeatId } from '../../../../server/engine/public/seat.ts';
  import {
    earn,
    experience,
    EXPERIENCE,
    rankAt,
    RANKS,
    type Career,
  } from '../../../../server/games/fantasy-trek/public/experience.ts';
  import { colourOf } from '../../../stage/looks.ts';

  interface Props {
    seat: SeatId;
    name: string;
    career: Career;
    /** Two lines, for a whole class on one screen. */
    brief?: boolean;
  }
  const { seat, name, career, brief }: Props = $props();

  const { before, earned } = $derived(career);
  const after = $derived(earn(before ?? {}, earned));
  const [was, xp] = $derived([experience(before ?? {}), experience(after)]);
  const rank = $derived(rankAt(xp));
  const promoted = $derived(before && rank !== rankAt(was));
  const nextRank = $derived(RANKS[RANKS.indexOf(rank) + 1]);
  const deeds = $derived(
    EXPERIENCE.filter(({ tally }) => earned[tally]).map(({ tally, per, unit }) => ({
      unit,
      count: earned[tally]!,
      wanting: per - (after[tally]! % per),
    })),
  );
  const nearest = $derived(least(deeds, ({ wanting }) => wanting));
  // A battle between two people is in two tallies, and is still one battle.
  const credited = $derived([
    ...deeds.filter(({ unit }) => unit !== 'two-player battle').map(({ count, unit }) => counted(count, unit)),
    ...(earned.collegePoints ? [counted(earned.collegePoints, 'College point')] : []),
  ]);
</script>

<div class={['stack earned', { brief }]} style:--seat={colourOf(seat)}>
  <p class="who lettered">
    <bdi class="truncate">{name}</bdi>
    {#if xp > was}<b>+{xp - was} XP</b>{/if}
  </p>
  {#if promoted}<p class="promoted lettered">★ {brief ? '' : 'Promoted to'} {rank.name}</p>{/if}
  {#if brief}
    {#if !promoted}<p>{before && xp > 0 ? `${rank.name}, ${xp} XP` : (credited.at(-1) ?? 'Nothing earned')}</p>{/if}
  {:else}
    <p>{credited.length > 0 ? `Credited with ${listed(credited)}.` : 'Nothing earned yet.'}</p>
    {#if before}
      <div class="bar" style:--share="{nextRank ? (100 * xp) / nextRank.xp : 100}%"></div>
      <p class="muted">
        {rank.name}, {xp} XP{nextRank ? `. ${nextRank.name} at ${nextRank.xp}` : ''}.
        {#if nearest}Next XP in {counted(nearest.wanting, nearest.unit)}.{/if}
      </p>
    {:else}
      <p class="muted">This game is not added to a career.</p>
    {/if}
  {/if}
</div>

<style>
  .earned {
    gap: 0.25em;
    padding: 0.5em 0.8em;
    border-left: 0.3em solid var(--seat);
    border-radius: 0.5em;
    background: #16203c;
    line-height: 1.2;
  }
  .who {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    color: var(--seat);
    font-size: 1.4em;
    white-space: nowrap;
  }
  b {
    color: var(--warning);
    animation: stage-pop 0.6s 1.2s backwards;
  }
  .promoted {
    padding: 0.3em 0.5em 0.15em;
    border-radius: 0.3em;
    background: var(--warning);
    color: var(--on-accent);
    font-size: 1.4em;
    animation: stage-pop 0.6s 1.8s backwards;
  }
  .brief .promoted {
    font-size: 1em;
  }
  .bar {
    height: 0.45em;
    border-radius: 0.25em;
    background: linear-gradient(90deg, var(--seat) var(--share), var(--line) 0);
  }
</style>
