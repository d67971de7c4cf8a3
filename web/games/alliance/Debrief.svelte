<!-- The end of a mission: the whole crew's result, and what each captain has earned. -->
<script lang="ts">
  import { counted } from '../../../server/common/public/words.ts';
  import { isCaptain, type Ship } from '../../../server/games/alliance/public/view.ts';
  import { giveAwards, type Contest } from '../../stage/awards.ts';
  import Ending from '../../stage/Ending.svelte';
  import type { MissionTable } from './reporter.ts';
  import { tokensOf } from './standing.ts';

  const { table }: { table: MissionTable } = $props();

  const { ships, debrief, careers } = $derived(table.view);
  const seats = $derived(ships.filter(isCaptain).map(({ id }) => id));
  const shipOf = (seat: string): Ship => ships.find(({ id }) => id === seat)!;
  const times = (seat: string, art: string): number =>
    table.log.filter(({ moment }) => moment?.seat === seat && moment.art === art).length;

  const CONTESTS: Contest[] = [
    { title: 'Ace', score: (seat) => shipOf(seat).kills, why: (kills) => `Destroyed ${counted(kills, 'enemy ship')}` },
    {
      title: 'Rock breaker',
      score: (seat) => times(seat, 'hits-rock'),
      why: (hits) => `Hit ${counted(hits, 'asteroid')}`,
    },
    { title: 'Courier', score: (seat) => tokensOf(table.view, seat), why: (held) => `Took ${counted(held, 'token')}` },
    { title: 'Deep diver', score: (seat) => times(seat, 'pressure'), why: () => 'Felt the pressure' },
    {
      title: 'Not a scratch',
      score: (seat) => Number(shipOf(seat).hullLeft === shipOf(seat).hull),
      why: () => 'Kept the hull whole',
    },
    { title: 'Last stand', score: (seat) => Number(shipOf(seat).hullLeft === 0), why: () => 'Went down with the ship' },
  ];
  const awards = $derived(giveAwards(seats, CONTESTS, { title: 'Wing mate', why: 'Flew with the crew' }));

  function earned(seat: string): string {
    const [xp, before] = [debrief?.xp[seat] ?? 0, careers[seat]];
    return before === undefined ? `+${xp} XP` : `+${xp} XP, ${before + xp} in all`;
  }
  const finishers = $derived(seats.map((seat) => ({ seat, place: 2, summary: earned(seat), award: awards[seat] })));
  const unnamed = $derived(debrief && seats.some((seat) => careers[seat] === undefined));
</script>

<Ending
  {table}
  {finishers}
  team={debrief ? (debrief.success ? 'Mission complete' : 'Mission failed') : 'Mission ended'}
  how="{table.status.result!.text}{unnamed ? ' Only a player who gave a name keeps XP.' : ''}"
/>
