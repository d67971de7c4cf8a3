import { quote, spokenBy } from '../../../engine/public/line.ts';
import type { Command } from '../commands.ts';
import type { EventOf, GameEvent } from '../events.ts';
import { headingText } from '../public/board.ts';
import { courseLine } from '../public/course.ts';
import { hideLine } from '../public/scenario.ts';
import { stripName } from '../public/tips.ts';

function correctionWords({ correction, arrives }: EventOf<'corrected'>): string {
  switch (correction.of) {
    case 'ship':
      return `${correction.captain} ${arrives ? 'to' : 'at'} ${correction.at}`;
    case 'planet':
      return `${correction.captain} planet ${correction.planet} ${correction.won ? 'won' : 'lost'}`;
    case 'system': {
      const [up, down] = correction.system === 'torpedoes' ? ['armed', 'unarmed'] : ['up', 'down'];
      return `${correction.captain} ${correction.system} ${correction.working ? up : down}`;
    }
    default:
      return `${correction.of} ${correction.at}`;
  }
}

function lineFor(event: GameEvent): string | undefined {
  switch (event.type) {
    case 'hidden':
      return spokenBy(event.by, hideLine(event.map.start, event.map.space));
    case 'q-written':
      return `q ${event.at}`;
    case 'asked':
      return event.cause === 'attempt' ? 'attempt' : undefined;
    case 'answered':
      return `answer ${event.right ? 'right' : 'wrong'}${event.icon ? ` ${event.icon}` : ''}`;
    case 'classified':
      return `classified ${event.reply}`;
    case 'docked':
      return event.unasked ? undefined : `dock ${event.choice}`;
    case 'tipped': {
      const { strip } = event.tip;
      return `tip ${event.captain} ${strip ? `sector ${strip.sector} ${stripName(strip)}` : 'borg'}`;
    }
    case 'ranked':
      return spokenBy(event.captain, `rank ${event.rank}`);
    case 'borg-moved':
      return `borg ${headingText(event.course.heading)} ${event.course.warp}`;
    case 'told':
      return `tell ${event.captain} ${quote(event.text)}`;
    case 'check-asked':
      return `check ${event.captain}`;
    case 'confirmed':
      return `confirm ${event.captain} ${event.at}`;
    case 'corrected':
      return `correct ${correctionWords(event)}`;
    case 'timed-out':
      return event.forfeitsTurn ? 'timeout' : undefined;
    case 'ended':
      return event.cause === 'mission' ? undefined : event.cause;
    default:
      return undefined;
  }
}

/** Writes what came of a command as Command would have entered it with printed cards, so a record needs no deck. */
export function format(command: Command, _seat: string, events: readonly GameEvent[]): string[] {
  if (command.type === 'course') return [courseLine(command.course)];
  if (command.type === 'overrule') return ['overrule'];
  return events.flatMap((event) => lineFor(event) ?? []);
}
