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

  const { ofSideAt, PROJECTS } = campaign;

  function yardText(yard: campaign.Yard): string {
    if (!campaign.isWorking(yard)) return 'shut down';
    if (yard.order !== 'build-ship') return 'idle';
    return yard.advanced
      ? 'a ship a turn'
      : `next ship in ${counted(campaign.TURNS_TO_BUILD_A_SHIP - yard.progress, 'turn')}`;
  }

  function describe(side: Side, at: campaign.Place): string {
    const ships = ofSideAt(view.ships, side, at);
    const yards = ofSideAt(view.yards, side, at);
    return [
      ships.length > 0 && counted(ships.length, 'ship'),
      ...[...ships, ...yards].map((unit) => unit.damage > 0 && `${shipName(unit)} has ${hullLeft(unit)} hull`),
      ...yards.map((yard) => `shipyard, ${yardText(yard)}`),
      ...ofSideAt(view.works, side, at).map(
        ({ project, progress }) => `${PROJECTS[project].name}, turn ${progress} of ${PROJECTS[project].turns}`,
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
