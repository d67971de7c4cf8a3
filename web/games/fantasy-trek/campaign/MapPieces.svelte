<!-- Every fleet and shipyard on a campaign's map. A fleet is known by its first ship, so that it glides as it moves. -->
<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import * as campaign from '../../../../server/games/fantasy-trek/public/campaign.ts';
  import { ofSide, SIDE_NAMES, SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import Ship from '../../../stage/Ship.svelte';
  import Token from '../art/Token.svelte';

  interface Props {
    view: campaign.CampaignView;
    chart: campaign.Chart;
    /** The CSS that puts a thing in its place. It is as wide as `--ship`. */
    put: (at: campaign.Place, side: Side, thing: 'fleet' | 'yard') => string;
    /** Whether a side's ships point to the left. */
    facesLeft: (side: Side) => boolean;
  }
  const { view, chart, put, facesLeft }: Props = $props();

  const fleetsOf = (side: Side): campaign.FleetShip[][] =>
    campaign.placesOf(ofSide(view.ships, side)).map((at) => campaign.ofSideAt(view.ships, side, at));
</script>

{#each SIDES as side (side)}
  {#each [...ofSide(view.yards, side), ...ofSide(view.works, side)] as yard (yard)}
    <div
      class={{ unready: 'project' in yard || !campaign.isWorking(yard) }}
      style={put(yard.at, side, 'yard')}
      style:--seat={colourOf(side)}
    >
      <svg viewBox="-16 -16 32 32" aria-hidden="true"><Token shape="station" /></svg>
    </div>
  {/each}
{/each}
{#each SIDES as side (side)}
  {#each fleetsOf(side) as fleet (fleet[0]!.id)}
    {const { at } = $derived(fleet[0]!)}
    <div
      role="img"
      aria-label="{counted(fleet.length, `${SIDE_NAMES[side]} ship`)} at {chart.name(at)}"
      style={put(at, side, 'fleet')}
      style:--seat={colourOf(side)}
    >
      <span style:rotate={facesLeft(side) ? '180deg' : undefined}>
        <Ship seat={side} thrust={side === view.side ? 0.3 : 0} damage={fleet.some(({ damage }) => damage) ? 1 : 0} />
      </span>
      <b class="lettered">{fleet.length}</b>
    </div>
  {/each}
{/each}

<style>
  div {
    position: absolute;
    width: var(--ship);
    pointer-events: none;
    translate: -50% -50%;
    transition:
      left 1s ease-in-out,
      top 1s ease-in-out;
  }
  span,
  svg {
    display: block;
  }
  .unready {
    opacity: 0.45;
  }
  b {
    position: absolute;
    bottom: 62%;
    left: 62%;
    padding: 0.15em 0.3em 0;
    border-radius: 0.4em;
    background: var(--seat);
    color: var(--on-accent);
    font-size: max(0.7rem, var(--ship) * 0.4);
    line-height: 1;
    white-space: nowrap;
  }
</style>
