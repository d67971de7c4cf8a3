import {
  BAUD_RATE,
  BOARD_MARKER,
  checkOf,
  IDENTITY_RULE,
  isIdentity,
  openLine,
  PROTOCOL_VERSION,
  type Greeting,
} from '../../firmware-protocol/index.ts';
import { GREETING_WAIT_MS } from '../link/link.ts';
import { CheckFailure, demand, type Rig } from './check.ts';
import { quote, type Examiner } from './examiner.ts';

function whatFieldsNeed(line: string): string {
  const fields = openLine(BOARD_MARKER, line)!.payload.split(' ').slice(0, 6);
  const [version, id = ''] = fields;
  if (fields.length < 6 || fields.includes('')) {
    return 'needs six fields after the tag, one space apart: version, identity, boot count, layout, model, firmware';
  }
  if (version !== String(PROTOCOL_VERSION))
    return `needs the protocol version, ${PROTOCOL_VERSION}, straight after the tag`;
  return id === '?' || isIdentity(id)
    ? 'needs a boot count of 1 to 10 decimal digits'
    : `needs an identity of ${IDENTITY_RULE}`;
}

function whyNoGreeting({ heard, unfinished }: Examiner): string {
  const attempt = heard.findLast(({ text }) => text.includes('@G'));
  if (attempt?.report) return `Its greeting ${quote(attempt.text)} ${whatFieldsNeed(attempt.text)}.`;
  if (attempt) {
    const [body = ''] = attempt.text.slice(attempt.text.indexOf('@G')).split('*');
    return `Its greeting ${quote(attempt.text)} is damaged. It should end "*${checkOf(body)}", and hold no other star.`;
  }
  if (unfinished.includes('@G')) return 'It greets, but ends no line with a newline (0x0A).';
  if (heard.some(({ report }) => report)) return 'It never greeted. After 3 s with no bridge it must greet again.';
  const other = heard.at(-1)?.text ?? unfinished;
  if (other) return `It sent ${quote(other)}. This is not a console, or it does not run at ${BAUD_RATE} baud.`;
  return `It sent nothing for ${GREETING_WAIT_MS / 1000} s. Is the firmware installed, and is this the right port?`;
}

/** Only listens, so that nothing is written to a device that is not a console. */
export async function awaitGreeting(board: Examiner): Promise<Greeting> {
  const isGreeting = (type?: string): boolean => type === 'greeting' || type === 'other-version';
  const heard = await board.waitFor((line) => isGreeting(line.report?.type), GREETING_WAIT_MS);
  const report = heard?.report;
  if (report?.type === 'other-version') {
    throw new CheckFailure(`It speaks protocol version ${report.version}; this bridge speaks ${PROTOCOL_VERSION}.`);
  }
  demand(report?.type === 'greeting', whyNoGreeting(board));
  const { id, layout } = report.greeting;
  demand(id !== undefined || layout.settings, 'It asks for an identity ("?") but has no "s" part to store one in.');
  const letters = openLine(BOARD_MARKER, heard!.text)!.payload.split(' ')[3]!;
  demand(
    layout.display || !letters.includes('d'),
    'It has a "d" part, so its greeting needs a seventh field with the size of the display, of at least 16x2.',
  );
  return report.greeting;
}

/** Presses the reset button, and welcomes the board when it greets. */
export async function restart(board: Examiner, rig: Rig): Promise<Greeting> {
  board.forget();
  rig.reset();
  const greeting = await awaitGreeting(board);
  await board.welcome();
  return greeting;
}
