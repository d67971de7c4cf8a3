<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../../../../server/common/public/words.ts';
  import * as campaign from '../../../../server/games/fantasy-trek/public/campaign.ts';
  import {
    hullLeft,
    ofSide,
    shipName,
    SIDE_NAMES,
    SIDES,
    type Side,
  } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';

  interface Props {
    view: campaign.CampaignView;
    chart: campaign.Chart;
    score: Snippet<[Side]>;
  }
  const { view, chart, score }: Props = $props();

  function yardText(yard: campaign.Yard): string {
    if (!campaign.isWorking(yard)) return 'shut down';
    if (yard.order !== 'build-ship') return 'idle';
    return yard.advanced
      ? 'a ship a turn'
      : `next ship in ${counted(campaign.TURNS_TO_BUILD_A_SHIP - yard.progress, 'turn')}`;
  }

  function describe(side: Side, at: campaign.Place): string {
    const here = <Thing extends { side: Side; at: campaign.Place }>(things: Thing[]): Thing[] =>
      campaign.ofSideAt(things, side, at);
    return [
      here(view.ships).length > 0 && counted(here(view.ships).length, 'ship'),
      ...campaign
        .unitsAt(view, side, at)
        .flatMap((unit) => (unit.damage > 0 ? [`${shipName(unit)} has ${hullLeft(unit)} hull`] : [])),
      ...here(view.yards).map((yard) => `shipyard, ${yardText(yard)}`),
      ...here(view.works).map(
        ({ project, progress }) =>
          `${campaign.PROJECTS[project].name}, turn ${progress} of ${campaign.PROJECTS[project].turns}`,
      ),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class="columns">
  {#each SIDES as side (side)}
    <section class="panel" style:--seat={colourOf(side)}>
      <h2>{SIDE_NAMES[side]} forces</h2>
      <p>{@render score(side)}</p>
      {#each campaign.placesOf(ofSide([...view.ships, ...view.yards], side)) as at (at)}
        <p class="muted"><b>{chart.name(at)}:</b> {describe(side, at)}</p>
      {:else}
        <p class="problem">No ship or yard is left.</p>
      {/each}
    </section>
  {/each}
</div>

<style>
  p {
    margin-bottom: 0.25rem;
  }
  b {
    color: var(--text);
  }
</style>
