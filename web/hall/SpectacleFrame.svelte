<!-- The spectators' screen for any game: a picture, and beside it the players and a caption. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat, SeatId } from '../../server/engine/public/seat.ts';
  import { colourOf } from '../stage/looks.ts';
  import Ship from '../stage/Ship.svelte';

  interface Props {
    players: Seat[];
    /** How a player is doing, in a few words. */
    standing: (seat: SeatId) => string;
    caption: string;
    children: Snippet;
  }
  const { players, standing, caption, children }: Props = $props();

  const PLAYERS_SHOWN = 6;
</script>

<div class="spectacle">
  <div class="picture">{@render children()}</div>
  <div class="side lettered">
    <ul
      class="unmarked"
      aria-label="Players"
      style:font-size="{Math.min(1, 4 / Math.min(players.length, PLAYERS_SHOWN))}em"
    >
      {#each players.slice(0, PLAYERS_SHOWN) as { id, label } (id)}
        <li style:color={colourOf(id)}>
          <Ship seat={id} /> <bdi class="truncate">{label}</bdi> <span>{standing(id)}</span>
        </li>
      {/each}
    </ul>
    <p>{caption}</p>
  </div>
</div>

<style>
  .spectacle {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 1em 2.5em;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2em;
  }
  li {
    --ship: 3em;
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding: 0.3em 0 0.3em 1em;
  }
  bdi {
    flex: 1;
    font-size: 2em;
  }
  span {
    color: var(--text);
    font-size: 1.3em;
  }
  p {
    height: 4.8em;
    overflow: hidden;
    font-size: 2em;
    overflow-wrap: anywhere;
  }
  @media (min-width: 44rem) and (orientation: landscape) {
    .spectacle {
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
    }
  }
</style>
