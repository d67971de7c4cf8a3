import { readFileSync, statSync } from 'node:fs';
import { bareChip, brlttyWants, type Device } from './device.ts';
import { isAddress, isStrip } from './public/address.ts';
import { imageAdvice } from './public/micropython-images.ts';
import type { PortReport } from './public/report.ts';

/** What is known of a port. `detail` is the system's own message, or the group that owns the port. */
export interface Finding {
  verdict: PortVerdict;
  detail?: string;
}

/** A failure to open that already knows its verdict. */
export class PortFault extends Error {
  constructor(readonly finding: Finding) {
    super(finding.detail ?? finding.verdict);
  }
}

/** Open errors carry no code, only the system's text. Windows says "Access denied" of a port in use. */
const OPEN_FAULTS: [RegExp, PortVerdict][] = [
  [/No such file|No such device|File not found|does not exist/i, 'missing'],
  [/Cannot lock port|Port is locked|resource busy|Access (is )?denied/i, 'in-use'],
  [/Permission denied|not permitted/i, 'no-permission'],
];

// It does not wait on the event loop, so that ports keep to the caller's clock, which may be a virtual one.
function groupOf(path: string): string | undefined {
  try {
    const { gid } = statSync(path);
    const rows = readFileSync('/etc/group', 'utf8')
      .split('\n')
      .map((row) => row.split(':'));
    return gid === 0 ? undefined : rows.find((row) => row[2] === String(gid))?.[0];
  } catch {
    return undefined;
  }
}

export function openFault(path: string, error: Error): Finding {
  if (error instanceof PortFault) return error.finding;
  const { message } = error;
  const verdict = OPEN_FAULTS.find(([text]) => text.test(message))?.[1] ?? 'failed';
  return { verdict, detail: verdict === 'no-permission' ? groupOf(path) : message };
}

const BRLTTY_REMEDY =
  'The likely cause is brltty, the braille service. To exempt this board, copy /usr/lib/udev/rules.d/85-brltty.rules ' +
  'to /etc/udev/rules.d/, put # before the line with its USB id, and restart the computer. If nobody here uses a ' +
  'braille display, "sudo apt remove brltty" does it too. In a container, pass the device in.';

const CH340_DRIVER_REMEDY =
  'Plug it in again. If it is a CH340 clone, the likely cause is version 3.8 or later of its Windows driver: in Device ' +
  'Manager, go back to version 3.5.';

type Words = [summary: string, remedy?: string];

/** Every verdict that a port can have, with what a builder is told of it. */
const WORDS = {
  console: () => ['A console.'],
  listening: () => ['Listening for a console.'],
  lent: () => ['Being flashed or checked.'],
  unknown: () => [
    'Not opened until it is allowed in the workshop.',
    'Opening a port restarts a 3D printer or keys a radio, so allow it only if it is your console.',
  ],
  ignored: () => ['Ignored. It is never opened.'],
  foreign: () => [
    'Not a console, or wrong speed.',
    'If this is your board, flash the firmware. If you just have, its clock is not 16 MHz: some Nano clones carry an ' +
      'LGT8F328P, which takes the firmware but cannot run it.',
  ],
  silent: () => [
    'It opens, but nothing answers.',
    'A new board needs the firmware: flash it. If it has that, take any wires off its serial pins and plug it in again.',
  ],
  deaf: () => [
    'A console that speaks but does not answer.',
    "Check that nothing is wired to its RX pin (a Nano's D0), and try another cable.",
  ],
  malformed: () => [
    'A console whose firmware reports its pegs wrongly.',
    'A peg report must have 14 characters, each 0, 1, o or i. Check the board to see the line that it sends.',
  ],
  'wrong-version': () => ['A console that speaks another version of the protocol.', 'Flash the firmware again.'],
  missing: () => ['Not there.', 'Plug the board in. If it is in, try another cable: many carry only power.'],
  'in-use': () => ['In use by another program.', 'Close the serial monitor, slicer or other bridge that holds it.'],
  'no-permission': (group = 'dialout') => [
    `No permission: it belongs to the group ${group}.`,
    `Run "sudo usermod -aG ${group} $USER", then log out and in again.`,
  ],
  failed: (detail = '') => [
    `It cannot be opened: ${detail}`,
    /SetCommState.*code 31\b/.test(detail)
      ? CH340_DRIVER_REMEDY
      : 'Check that this is a serial port, and plug it in again.',
  ],
  vanished: (_, device) => [
    'Its port vanished just after it was plugged in.',
    brlttyWants(device) ? BRLTTY_REMEDY : 'Try another cable, or a powered hub.',
  ],
  bare: (_, device) => ['A Pico that is waiting for its firmware.', imageAdvice(bareChip(device))],
  unreachable: (detail = '') => [
    `Not reached: ${detail}.`,
    'Check that it has power, and that it is on the same network as this computer.',
  ],
  'wrong-key': () => [
    'It has not proved that it has a key from this bridge, so it is not used.',
    'If this is your board, plug it in here and flash it again with the Wi-Fi details.',
  ],
  busy: () => ['It is playing over its cable or another connection, and will come back here after that.'],
} satisfies Record<string, (detail: string | undefined, device: Device) => Words>;

export type PortVerdict = keyof typeof WORDS;

/** In place of advice about cables and serial pins. */
const NETWORK_WORDS: Partial<Record<PortVerdict, Words>> = {
  foreign: [
    'Not a console, or wrong speed.',
    'Check the address. A serial server must be raw TCP, at 115200 baud, 8N1.',
  ],
  silent: ['It connects, but nothing answers.', 'Check that the board behind it has power and the firmware.'],
  missing: ['The connection was lost.', 'It is being dialled again.'],
};

const STRIP_WORDS: typeof NETWORK_WORDS = {
  ...NETWORK_WORDS,
  foreign: [
    'Something answers there, but not as WLED does.',
    "Give the address at which a browser shows WLED's own page.",
  ],
  busy: ['Another program is streaming to it, or it is listed under two addresses. It comes back here after that.'],
};

export function describeFinding({ verdict, detail }: Finding, device: Device): { summary: string; remedy?: string } {
  const ownWords = isStrip(device.path) ? STRIP_WORDS : isAddress(device.path) ? NETWORK_WORDS : {};
  const [summary, remedy] = ownWords[verdict] ?? WORDS[verdict](detail, device);
  return { summary, remedy };
}

/** One line for a log. */
export const describePort = ({ path, summary, remedy = '' }: PortReport): string =>
  `${path}: ${summary} ${remedy}`.trimEnd();
