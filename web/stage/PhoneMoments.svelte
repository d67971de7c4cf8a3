<!-- Moments and "Your turn" on a player's own page. They cover only its top, and every tap goes through them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Moment } from '../../server/engine/public/moment.ts';
  import { colourOf } from './looks.ts';
  import Ship from './Ship.svelte';
  import { hasCard, isVerdict, type Show } from './show.svelte.ts';

  interface Props {
    show: Show;
    /** "Your turn" shows each time that this becomes true. */
    myTurn?: boolean;
    art?: Snippet<[Moment]>;
  }
  const { show, myTurn = false, art }: Props = $props();

  const TURN_MS = 1400;

  const { table, speaker } = $derived(show);
  const moment = $derived(show.playing?.moment);
  const turnCalled = $derived(myTurn && !table.status.paused);
  let calling = $state(false);
  /** A touch puts the card away: this person is busy playing. */
  let dismissed = $state.raw<Moment>();
  // The cards come after the first load, but before the first moment.
  let cards = $state.raw<typeof import('./MomentCard.svelte')>();
  $effect(() => table.onEntry(async () => (cards ??= await import('./MomentCard.svelte'))));

  // svelte-ignore state_referenced_locally (a page that opens in its own turn has not been called)
  let wasCalled = turnCalled;
  $effect(() => {
    const isNew = turnCalled && !wasCalled;
    wasCalled = turnCalled;
    calling = isNew;
    if (!isNew) return;
    speaker.play('turn');
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    const timer = setTimeout(() => (calling = false), TURN_MS);
    return () => clearTimeout(timer);
  });

  function dismiss(): void {
    [calling, dismissed] = [false, moment];
  }
</script>

<svelte:window onpointerdown={dismiss} />

<!-- The page's own log and prompt say all of this to a screen reader. -->
<div aria-hidden="true" style:--seat={colourOf(table.seat)}>
  {#if turnCalled}<div class="edge"></div>{/if}
  {#if calling}
    <div class="turn lettered"><Ship seat={table.seat} thrust={1} />Your turn</div>
  {:else if cards && moment && moment !== dismissed && hasCard(moment) && !isVerdict(moment)}
    {#key moment}
      <div class={['moment', { own: moment.seat === table.seat }]}><cards.default {table} {moment} {art} /></div>
    {/key}
  {/if}
</div>

<style>
  .edge,
  .turn,
  .moment {
    position: fixed;
    z-index: 5;
    inset: 0 0 auto;
    overflow: hidden;
    pointer-events: none;
  }
  .edge {
    bottom: 0;
    border: 3px solid var(--seat);
  }
  .turn {
    --ship: 1.7em;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.25em;
    height: 42dvh;
    background: var(--seat);
    color: var(--on-accent);
    font-size: min(16vw, 9dvh);
    font-weight: 700;
    line-height: 1;
    text-transform: uppercase;
    animation: drop 0.25s ease-out;
  }
  .turn :global(svg) {
    box-sizing: content-box;
    padding: 0.25em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--bg);
    rotate: -45deg;
  }
  .moment {
    --card-gap: 3.5em;
    --card-margin: 2em;
    --card-picture: 0.7em;
    max-width: 34rem;
    height: 18em;
    margin-inline: auto;
    border-radius: 0 0 1rem 1rem;
    background: #04060f;
    box-shadow: 0 0.3rem 1.5rem #000;
    font-size: min(1.8vw, 0.5rem);
    line-height: 1.2;
    animation: drop 0.25s ease-out;
  }
  .own {
    --card-gap: 6em;
    --card-margin: 1em;
    --card-picture: 0.85em;
    height: min(30em, 42dvh);
    font-size: min(2.2vw, 0.7rem);
  }
  @keyframes drop {
    from {
      transform: translateY(-100%);
    }
  }
</style>
