import { refuse, type Refusal } from '../../../common/public/outcome.ts';
import { COMMAND } from '../../../engine/public/seat.ts';
import type { CommandOf, Correction } from '../commands.ts';
import { isCaptain, nameOf } from '../public/ship.ts';
import { referees, type Phase } from '../state.ts';
import { notNow, unlessPlaying, unlessCommand, unlessOpen, type Ruling, type Play } from './play.ts';
import { arrive } from './turn.ts';

export function tellCaptain(play: Play, { captain, text }: CommandOf<'tell'>): Ruling {
  const mayTell = referees(play.state, play.context.seat, captain);
  const refusal = (mayTell ? undefined : unlessCommand(play)) ?? unlessPlaying(play, captain);
  return refusal ?? play.emit({ type: 'told', captain, text });
}

export function askForCoordinates(play: Play, command: CommandOf<'check'>): Ruling {
  for (const captain of command.captain === 'all' ? play.state.opening.captains : [command.captain]) {
    const refusal = unlessPlaying(play, captain);
    if (refusal) return refusal;
    play.emit({ type: 'check-asked', captain });
  }
}

export function confirm(play: Play, { captain: named, at }: CommandOf<'confirm'>): Ruling {
  const { seat } = play.context;
  const captain = named ?? (isCaptain(seat) ? seat : play.state.turn);
  if (seat !== COMMAND && seat !== captain) return refuse('forbidden', 'You can confirm only your own position.');
  const refusal = unlessPlaying(play, captain);
  if (refusal) return refusal;
  if (seat !== COMMAND && !play.state.ships[captain]!.mustConfirm)
    return refuse('not-now', 'Command has not asked for your position.');
  play.emit({ type: 'confirmed', captain, at });
}

function faultIn(play: Play, correction: Correction): Refusal | undefined {
  const { state } = play;
  const absent = 'captain' in correction ? unlessPlaying(play, correction.captain) : undefined;
  if (absent) return absent;
  if (correction.of === 'borg' && !state.borg) return refuse('no-borg', 'This game has no Borg.');
  if (correction.of === 'q' && !state.q) return notNow(play);
  if (correction.of === 'planet') {
    const { captain, planet, won } = correction;
    if (planet > state.spaces[captain]!.planets.length)
      return refuse('no-such-planet', `This map has no planet ${planet}.`);
    if (!won && !state.ships[captain]!.found.includes(planet))
      return refuse('not-won', `${nameOf(captain)} has not won planet ${planet}.`);
  }
  return 'at' in correction ? unlessOpen(play, correction.at) : undefined;
}

/** Whether something still hangs on where the ship stopped: its question, or the choice that it got in place of one. */
const isArriving = (phase: Phase): boolean =>
  'asking' in phase || phase.step === 'classified' || (phase.step === 'dock' && phase.arrived === true);

export function correct(play: Play, { correction, onlyMoves }: CommandOf<'correct'>): Ruling {
  const refusal = faultIn(play, correction);
  if (refusal) return refusal;
  const { phase, turn } = play.state;
  const moved = correction.of === 'ship' && correction.captain === turn;
  const arrives = moved && !onlyMoves && isArriving(phase);
  play.emit({ type: 'corrected', correction, arrives: arrives || undefined });

  if (arrives) {
    // A question that comes before its move, and a classified one, do not depend on the ship's cell.
    const isBeforeMove = 'asking' in phase && phase.asking.course !== undefined;
    if (isBeforeMove && play.ship.mustDock) play.step({ step: 'dock' });
    else if (!isBeforeMove && phase.step !== 'classified') arrive(play, phase);
  } else if (moved && (phase.step === 'dock' || phase.step === 'course'))
    play.step({ step: play.ship.mustDock ? 'dock' : 'course' });
}
