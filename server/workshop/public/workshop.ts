import type { z } from 'zod';
import type { Greeting, Light, Pattern, Settings } from '../../../firmware-protocol/index.ts';
import type { CheckResult } from '../../conformance/check.ts';
import type { Seat } from '../../engine/public/seat.ts';
import type { FlashProgress, FlashResult } from '../../flash/public/progress.ts';
import type { PixelMap } from '../../ports/public/pixels.ts';
import type { PortReport } from '../../ports/public/report.ts';
import type { Faults, TappedLine } from '../../link/public/health.ts';
import type { ConsoleSummary } from '../../console/public/views.ts';
import type { orderSchema, querySchema } from '../schemas.ts';

export const PRACTICE_ID = 'practice';
/** How a practice board is wired: as the guide says, in another order, or in another order and with three faults. */
export const PRACTICE_WIRINGS = ['sound', 'scrambled', 'faulty'] as const;
export type PracticeWiring = (typeof PRACTICE_WIRINGS)[number];

/** The build guide's two consoles. */
export const PRESETS = ['breadboard', 'full'] as const;
export type Preset = (typeof PRESETS)[number];

export type WorkshopOrder = z.infer<typeof orderSchema>;
export type WorkshopQuery = z.infer<typeof querySchema>;

/** The latest flash on a port. It has ended once there is a `result` or an `error`. */
export interface Flashing extends FlashProgress {
  path: string;
  result?: FlashResult;
  error?: string;
}

/** The latest protocol check on a port. With an `error`, it could not be run. */
export interface Checking {
  path: string;
  checks: CheckResult[];
  result?: { passed: boolean };
  error?: string;
}

/** One question of the wiring wizard. The page and the command line only show these and send back a choice. */
export interface WizardStep {
  /** An answer names its step, so that a double click does not answer the next question too. */
  number: number;
  stage: 'lamps' | 'pegs' | 'helm' | 'finish';
  prompt: string;
  choices: string[];
  /** The likeliest choice, which Enter picks. */
  suggested?: string;
  /** The step also ends by itself, when the board feels the peg or button. */
  waiting: boolean;
}

/** The choice, at the wizard's last step, that throws away all that it has learnt. */
export const DISCARD = 'Discard';

export interface WizardView {
  /** Absent while the wizard is busy, and once it has ended. */
  step?: WizardStep;
  /** The faults found so far, each with its remedy. */
  findings: string[];
  ending?: { saved: boolean; text: string };
}

export interface MonitoredLine extends TappedLine {
  number: number;
}

/** A board's pins, each with the name that is printed beside it. */
export type PinChoices = Record<'inputs' | 'outputs' | 'analog', [pin: number, name: string][]>;

export interface ConsoleDetail extends Omit<Greeting, 'id'> {
  id: string;
  settings?: Settings;
  pins: PinChoices;
  /** Only for a WLED strip. */
  pixels?: PixelMap;
  lamps: { colour: Light; pattern: Pattern }[];
  pegs: number[];
  faults: Faults;
  roundTripMs: number;
  wizard?: WizardView;
  lines: MonitoredLine[];
}

/** A running table that has consoles. */
export interface SeatedTable {
  id: string;
  title: string;
  /** The name of the station that it is laid at. */
  station?: string;
  createdAt: number;
  players: Seat[];
}

export interface WorkshopView {
  scans: boolean;
  listingFault?: string;
  ports: PortReport[];
  flashing: Flashing[];
  checking: Checking[];
  consoles: ConsoleSummary[];
  tables: SeatedTable[];
  detail?: ConsoleDetail;
}

/** What each fault counter means to a builder. */
export const FAULT_LABELS: Record<keyof Faults, string> = {
  damaged: 'Damaged lines from it',
  rejected: 'Damaged lines to it',
  timeouts: 'Unanswered lines',
  noise: 'Stray text',
  overlong: 'Overlong lines',
  misunderstood: 'Lines not understood',
  restarts: 'Restarts',
  dropouts: 'Dropouts',
};

export function describeFlash({ bytes, board, bootloader, keptAs, wifi }: FlashResult): string {
  const sentences = [
    `Wrote and verified ${bytes} bytes of ${board} firmware through ${bootloader}.`,
    keptAs && `The board's own main.py is kept on it as ${keptAs}.`,
    wifi && `It has joined the Wi-Fi as ${wifi.ip}, and plays there whenever it is not on the bridge's cable.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export const describePass = (checks: readonly CheckResult[]): string =>
  `The board passed all ${checks.filter(({ outcome }) => outcome === 'pass').length} checks that apply to it and can be seen on the wire.`;
