<!-- An exploration game as spectators see it: every ship's track across the map that the Captains cannot see. -->
<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import type { Entry, Moment } from '../../../../server/games/exploration/public/entry.ts';
  import type { SecretMap, View } from '../../../../server/games/exploration/public/view.ts';
  import type { Spectacle } from '../../../../server/hall/public/day.ts';
  import SpectacleFrame from '../../../hall/SpectacleFrame.svelte';
  import { withNames } from '../display/ticker.ts';
  import { captionAt } from './finishers.ts';
  import WholeMap from './WholeMap.svelte';

  const { spectacle, share }: { spectacle: Spectacle<View, Entry, SecretMap, Moment[]>; share: number } = $props();

  const { view, players, result, live, map, story: moments = [] } = $derived(spectacle);
  const name = (seat: string): string => players.find(({ id }) => id === seat)?.label ?? seat;
  const stop = $derived(Math.max(1, Math.ceil(share * moments.length)));
  const planetsOf = (seat: string): number => moments.slice(0, stop).filter(({ won }) => won?.captain === seat).length;
  const caption = $derived.by(() => {
    if (live) return view.question?.text ?? withNames(view.prompt, name);
    return share === 1 && result ? withNames(result.text, name) : captionAt(moments, stop, name);
  });
</script>

<SpectacleFrame {players} {caption} standing={(seat) => counted(planetsOf(seat), 'planet')}>
  <WholeMap table={spectacle.table} view={{ ...view, map }} {moments} {stop} --tallest="26em" />
</SpectacleFrame>
