<!-- What the whole room may see: a viewscreen, the question and the race, from the table's view and log alone. -->
<script lang="ts">
  import type { Entry } from '../../../../server/games/exploration/public/entry.ts';
  import Frame from '../../../stage/Frame.svelte';
  import { colourOf } from '../../../stage/looks.ts';
  import Planet from '../../../stage/Planet.svelte';
  import { isVerdict, type Show } from '../../../stage/show.svelte.ts';
  import type { Answer, Game } from '../game.svelte.ts';
  import { planetName } from '../planet-names.ts';
  import Appeal from '../steps/Appeal.svelte';
  import Calls from '../steps/Calls.svelte';
  import Clocks from '../steps/Clocks.svelte';
  import Art, { loadArt } from './Art.svelte';
  import Base from './art/Base.svelte';
  import DisplayQuestion from './DisplayQuestion.svelte';
  import { goalOf, lanesOf, planetsShown, shareOfLane, winsPlanet } from './race.ts';
  import { tickerOf, withNames } from './ticker.ts';
  import Viewscreen from './Viewscreen.svelte';

  const { game, show }: { game: Game; show: Show<Entry> } = $props();

  const AIMS: Record<string, string> = {
    Contact: 'Plotting a course to close in on a planet',
    'In orbit': 'Try for the planet again, or set a new course?',
    'Heading home': 'Plotting a course for home',
  };

  void loadArt();

  const { table } = $derived(game);
  const { playing, inSuspense } = $derived(show);
  const name = (seat: string): string => table.name(seat);
  // The scores and the news stay as they were while a verdict is kept back.
  let told: Pick<Game, 'view' | 'entries'> | undefined;
  const { view, entries } = $derived.by(() => {
    if (!told || !show.holdsVerdict) told = { view: game.view, entries: game.entries };
    return told;
  });
  // The ticker does not run ahead of the moment on the stage.
  const shown = $derived(entries.slice(0, (playing && entries.lastIndexOf(playing.entry) + 1) || undefined));
  const lanes = $derived(lanesOf(view, entries));
  const flights = $derived(entries.filter((entry) => entry.type === 'course'));

  const answer = $derived(playing && isVerdict(playing.moment) ? (playing.entry as Answer) : undefined);
  const betweenTurns = $derived(view.step === 'borg' || (view.step === 'q' && flights.length > 0));
  const upNext = $derived(view.captains[(view.captains.indexOf(view.turn) + 1) % view.captains.length]!);
  const captain = $derived(playing?.entry.captain ?? (betweenTurns ? upNext : view.turn));
  const lane = $derived(lanes.find(({ seat }) => seat === captain)!);
  const lastCourse = $derived(flights.at(-1)?.course);
  const orbits = $derived(lane.status === 'In orbit' || (answer && winsPlanet(answer)));
  const planets = $derived(view.consoles[captain]!.planets + (lane.status === 'In orbit' ? 1 : 0));
  const isCaptainsMove = $derived(!['hide', 'q', 'borg', 'over'].includes(view.step));
  const title = $derived.by(() => {
    if (view.step === 'hide') return 'Hiding the maps';
    return isCaptainsMove ? `${name(captain)}’s turn` : `${name(captain)} is ${betweenTurns ? 'next' : 'first'}`;
  });
  const prompt = $derived.by(() => {
    if (view.step === 'course') return AIMS[lane.status] ?? 'Plotting a course to search for a planet';
    // The computer moves the Borg in a second, and the ticker tells of it.
    return betweenTurns && view.rules.automatic ? 'Stand by' : withNames(view.prompt, name);
  });
</script>

<Frame
  {show}
  {lanes}
  goal={goalOf(view)}
  moving={view.hiding ?? (isCaptainsMove || playing ? [captain] : [])}
  news={tickerOf(shown, name)}
  flight={lastCourse}
  showsVerdicts
>
  {#snippet art(moment)}<Art {game} {moment} />{/snippet}
  {#snippet tools()}
    <Clocks {game} />
  {/snippet}
  {#snippet marks({ seat })}
    {#each { length: planetsShown(view) }, index}
      <span class="mark" style:left="{shareOfLane(view, index + 1) * 100}%">
        {#if index < view.consoles[seat as typeof captain]!.planets}<Planet seed={planetName(game.id, index)} />
        {:else}<span class="unfound" aria-hidden="true">?</span>{/if}
      </span>
    {/each}
    {#if view.rules.planetCount}<span class="mark" style:left="100%"><Base /></span>{/if}
  {/snippet}

  <div class="bridge" style:--seat={colourOf(captain)}>
    <Viewscreen
      {lane}
      course={flights.findLast((flight) => flight.captain === captain)?.course}
      planet={orbits ? planetName(game.id, planets - 1) : undefined}
    />
    <div class="stack words">
      {#if answer ?? view.question?.text}
        <DisplayQuestion {game} question={view.question} {answer} revealed={!inSuspense} />
      {:else}
        {#key title}<p class={['title lettered', { own: isCaptainsMove || betweenTurns, long: title.length > 16 }]}>
            {title}
          </p>{/key}
        <p class="prompt">{prompt}</p>
        <div class="row">
          {#if isCaptainsMove}<Calls calls={view.calls} />{/if}
          {#if view.step === 'course' && view.movesLeft}<span class="badge muted">
              Moves left: {view.movesLeft}
            </span>{/if}
        </div>
        {#if view.lesson}<p class="notice">{view.lesson}</p>{/if}
      {/if}
      {#if !inSuspense}<Appeal {game} />{/if}
    </div>
  </div>
</Frame>

<style>
  .bridge {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5em 2.5em;
    padding: 0 1.5em 0 2.5em;
  }
  .words {
    gap: 0.6em;
    overflow-wrap: anywhere;
  }
  .title {
    font-size: 4.6em;
    line-height: 1;
    animation: stage-rise 0.4s;
  }
  .long {
    font-size: 3.2em;
  }
  .own {
    color: var(--seat);
  }
  .prompt {
    font-size: 1.6em;
    font-weight: 600;
  }
  .row {
    font-size: 1.4em;
  }
  .mark {
    position: absolute;
    width: 1.9em;
    transform: translate(-50%, -47%);
  }
  .unfound {
    display: block;
    margin: 0.2em;
    padding-top: 0.15em;
    border: 0.07em dashed;
    border-radius: 50%;
    background: #0b1226;
    color: var(--muted);
    text-align: center;
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .bridge {
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      padding: 0.5em 1em;
    }
    .title {
      font-size: 2.4em;
    }
  }
</style>
