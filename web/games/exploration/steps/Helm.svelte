<!-- A compass rose and speed buttons. What the rules would refuse is switched off. -->
<script lang="ts">
  import { upTo } from '../../../../server/common/public/numbers.ts';
  import { headingText, type Heading } from '../../../../server/games/exploration/public/board.ts';
  import { TOP_WARP, type Course } from '../../../../server/games/exploration/public/course.ts';
  import { shortcutOf } from './keys.ts';
  import type { Plotter } from './plotter.svelte.ts';

  interface Props {
    plotter: Plotter;
    onengage: (course: Course) => void;
    /** A course can be plotted ahead of the turn, but not flown. */
    waiting?: boolean;
    /** Set where a course can be queued ahead of the turn: whether the plotted one is. */
    queued?: boolean;
    /** A question follows, so the speeds are marked from easy to hard. */
    graded?: boolean;
    /** Gives the destination's coordinate. */
    namesCell?: boolean;
    /** The second of the two choices sends the order, for a referee who has undo. */
    instant?: boolean;
    /** The speeds on offer. With only one, a heading is the whole order. */
    speeds?: number[];
  }

  const GRADES = ['easy', 'medium', 'hard'];
  const {
    plotter,
    onengage,
    waiting = false,
    queued,
    graded = false,
    namesCell = true,
    instant = false,
    speeds = upTo(TOP_WARP),
  }: Props = $props();

  // The keys lie around S as the headings lie around the rose.
  const ROSE: [Heading, string][] = [
    [315, 'q'],
    [0, 'w'],
    [45, 'e'],
    [270, 'a'],
    [90, 'd'],
    [225, 'z'],
    [180, 'x'],
    [135, 'c'],
  ];

  const speedFirst = $derived(instant && plotter.heading === undefined ? plotter.warp : undefined);
  const isOpen = (heading: Heading): boolean => plotter.top(heading) >= (speedFirst ?? speeds[0]!);
  const destination = $derived(plotter.plan.to);
  const queues = $derived(waiting && queued !== undefined);
  const gradeOf = (warp: number): string => GRADES[Math.floor((warp - 1) / 3)]!;

  function engage(): void {
    if (plotter.course && (queues || !waiting)) onengage(plotter.course);
  }

  function steer(heading: Heading): void {
    const speed = speeds.length === 1 ? speeds[0] : speedFirst;
    plotter.steer(heading);
    if (speed) setSpeed(speed);
  }

  function setSpeed(warp: number): void {
    plotter.warp = warp;
    if (instant) engage();
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    const heading = ROSE.find((point) => point[1] === key)?.[0];
    const speed = key === '0' ? 10 : Number(key);
    if (heading !== undefined && isOpen(heading)) steer(heading);
    else if (speeds.includes(speed) && speed <= plotter.fastest) setSpeed(speed);
    else if (key === 's') engage();
  }
</script>

<svelte:window {onkeydown} />

<div class="helm">
  <div class="pad rose" role="group" aria-label="Heading">
    {#each ROSE as [heading, key] (heading)}
      <button
        aria-pressed={plotter.heading === heading}
        aria-keyshortcuts={key}
        disabled={!isOpen(heading)}
        onclick={() => steer(heading)}
      >
        <svg viewBox="-6 -6 12 12" aria-hidden="true">
          <path d="M0-6L5 5L0 2L-5 5z" transform="rotate({heading})" />
        </svg>
        {headingText(heading)}
      </button>
    {/each}
    <svg class="hub" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="10" />
      <path d="M0-8L5 6L0 3L-5 6z" transform="rotate({plotter.heading ?? 0})" />
    </svg>
  </div>
  {#if speeds.length > 1}
    <div class="pad speeds" role="group" aria-label="Speed">
      {#each speeds as warp (warp)}
        <button
          aria-label="Warp {warp}"
          title={graded ? `Warp ${warp} asks a question of difficulty ${warp}: ${gradeOf(warp)}` : undefined}
          aria-pressed={plotter.warp === warp}
          disabled={warp > plotter.fastest}
          onclick={() => setSpeed(warp)}
        >
          <span><small>Warp</small> {warp}</span>
          {#if graded}<small class={gradeOf(warp)} data-grade={gradeOf(warp)}></small>{/if}
        </button>
      {/each}
    </div>
  {/if}
  <div class="go">
    <p class="muted">
      {#if queued}Flies on your turn
      {:else if destination !== undefined && namesCell}To <b>{plotter.board.name(destination)}</b>
      {:else if destination !== undefined}Course plotted
      {:else}{plotter.heading === undefined ? 'Pick a heading' : 'Pick a warp'}{/if}
    </p>
    <button
      class="primary"
      aria-keyshortcuts="s"
      aria-pressed={queues ? queued : undefined}
      disabled={(waiting && !queues) || !plotter.course}
      onclick={engage}
    >
      {queues ? (queued ? 'Queued' : 'Queue') : 'Engage'}
    </button>
  </div>
</div>
<p class="keys muted">
  Keys: <kbd>Q W E</kbd> <kbd>A D</kbd> <kbd>Z X C</kbd> steer, a digit sets the warp, <kbd>S</kbd> engages.
</p>

<style>
  .helm {
    display: flex;
    flex-wrap: wrap;
    gap: clamp(0.35rem, 1.2vw, 1rem);
    max-width: 44rem;
  }
  .pad {
    display: grid;
    flex: 2 0 auto;
    grid-template-columns: repeat(3, minmax(var(--touch), 1fr));
    gap: 2px;
  }
  button {
    min-height: var(--helm-key, var(--touch));
    padding: 0;
  }
  .pad button {
    flex-direction: column;
    border-radius: 0.4rem;
  }
  .rose button {
    gap: 0.1em;
    font-size: max(0.85rem, var(--helm-key, 0px) / 4);
  }
  .rose button:nth-of-type(1) {
    border-top-left-radius: 1.5rem;
  }
  .rose button:nth-of-type(3) {
    border-top-right-radius: 1.5rem;
  }
  .rose button:nth-of-type(6) {
    border-bottom-left-radius: 1.5rem;
  }
  .rose button:nth-of-type(8) {
    border-bottom-right-radius: 1.5rem;
  }
  .rose button svg {
    width: 1.1em;
    fill: currentColor;
  }
  .hub {
    grid-area: 2 / 2;
    place-self: center;
    width: 2.3rem;
    fill: var(--seat, var(--text));
  }
  .hub circle {
    fill: none;
    stroke: var(--edge);
  }
  .speeds button {
    gap: 0;
    font-size: max(1.2rem, var(--helm-key, 0px) / 2.6);
  }

  .speeds small {
    font-size: max(0.6rem, 0.42em);
    font-weight: 400;
  }
  /* It is no part of the key's name, which is what a voice command says. */
  [data-grade]::after {
    content: attr(data-grade);
  }
  .speeds span {
    line-height: 1;
    white-space: nowrap;
  }
  [aria-pressed='false'] .easy {
    color: var(--good);
  }
  [aria-pressed='false'] .medium {
    color: var(--warning);
  }
  [aria-pressed='false'] .hard {
    color: var(--danger);
  }
  .go button[aria-pressed='true'] {
    border-color: var(--good);
    background: var(--good);
    font-size: max(0.8rem, var(--helm-key, 0px) / 4);
  }
  .go {
    display: flex;
    flex: 1 0 3.9rem;
    flex-direction: column;
    gap: 0.2rem;
  }
  .go p {
    min-height: 2.4em;
    margin: 0;
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: center;
  }
  .go b {
    display: block;
    color: var(--text);
  }
  .go button {
    flex: 1;
    font-size: max(0.85rem, var(--helm-key, 0px) / 4.2);
  }
  .keys {
    display: none;
    font-size: 0.8rem;
  }
  @media (hover: hover) and (min-width: 60rem) {
    .keys {
      display: block;
    }
  }
</style>
