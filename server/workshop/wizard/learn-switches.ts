import { HELM_BUTTONS } from '../../../firmware-protocol/helm.ts';
import type { PinLevels } from '../../../firmware-protocol/reports.ts';
import type { Pin } from '../../../firmware-protocol/settings.ts';
import { titled } from '../../common/public/words.ts';
import { holeNames } from '../../console/public/holes.ts';
import type { Question, WizardContext } from './dialogue.ts';

const NAMES = holeNames();
const NOTHING = 'It is in, but nothing happens';
/** A jack chatters all the way in, so a level counts only after this many equal readings. */
const STEADY_READINGS = 3;

/** Notices pins that leave the level which they had with every switch open. */
class PinWatch {
  readonly #readings = new Map<number, { moved: boolean; times: number }>();

  constructor(
    private readonly context: WizardContext,
    readonly resting: PinLevels,
  ) {}

  /** The pins of the next switch to close, or else the person's answer. */
  next(question: Question): Promise<number[] | string> {
    return this.context.dialogue.askOrSense(question, async () => {
      const levels = await this.context.board.readPins();
      const closed = Object.keys(this.resting)
        .map(Number)
        .filter((pin) => pin !== this.context.settings.dialPin && this.#justClosed(pin, levels[pin]));
      return closed.length > 0 ? closed : undefined;
    });
  }

  #justClosed(pin: number, level: boolean | undefined): boolean {
    const reading = this.#readings.get(pin) ?? { moved: false, times: 0 };
    const differs = (level === !this.resting[pin]) !== reading.moved;
    const times = differs ? reading.times + 1 : 0;
    const settles = times === STEADY_READINGS;
    this.#readings.set(pin, settles ? { moved: !reading.moved, times: 0 } : { moved: reading.moved, times });
    return settles && !reading.moved;
  }
}

/** The pin for a switch, unless another has it. `owners` holds the pins that are learnt so far. */
function claim({ dialogue, pinName }: WizardContext, owners: Map<number, string>, pins: number[], name: string): Pin {
  const pin = pins.find((candidate) => !owners.has(candidate));
  if (pins.length > 1) {
    dialogue.findings.push(`${name} moves ${pins.map(pinName).join(' and ')} at once. Look for solder between them.`);
  } else if (pin === undefined) {
    const shared = pins[0]!;
    dialogue.findings.push(`${owners.get(shared)} and ${name} are both on pin ${pinName(shared)}. Give each its own.`);
  }
  if (pin !== undefined) owners.set(pin, name);
  return pin ?? null;
}

/** A switch that reads as closed with no peg in it is stuck; one that never reads so has a broken wire. */
function silentHoleFinding({ settings, pinName }: WizardContext, hole: number, closedAtRest: number[]): string {
  const expected = closedAtRest.filter((pin) => pin === settings.pegPins[hole]);
  const suspects = (expected.length > 0 ? expected : closedAtRest).map(pinName);
  const name = NAMES[hole];
  if (settings.invertPegs || suspects.length === 0) {
    return `The ${name} switch ${settings.invertPegs ? 'is stuck or unwired' : 'never closes'}. Check both of its wires, and that it is on a pin that the guide allows.`;
  }
  return `The ${name} switch is stuck: pin ${suspects.join(' or ')} reads a peg with none in. Look for a short to ground.`;
}

async function learnPegs(context: WizardContext, watch: PinWatch, owners: Map<number, string>): Promise<void> {
  const { board, dialogue, settings, pinName } = context;
  const pins: Pin[] = [];
  const silent: number[] = [];
  for (const [hole, name] of NAMES.entries()) {
    const address = settings.lampAddresses[hole] ?? null;
    if (settings.lampDriver !== 'none' && address !== null) await board.lightOne(address, 'white');
    const felt = await watch.next({
      stage: 'pegs',
      prompt: hole === 0 ? `Put a peg in ${name}.` : `Move the peg to ${name}.`,
      choices: [NOTHING, 'This hole has no sensor'],
    });
    if (felt === NOTHING) silent.push(hole);
    pins.push(typeof felt === 'string' ? null : claim(context, owners, felt, name));
  }

  const learnt = pins.filter((pin) => pin !== null);
  const inverted = learnt.filter((pin) => !watch.resting[pin]).length > learnt.length / 2;
  const backwards = learnt.filter((pin) => watch.resting[pin] === inverted);
  const lowAtRest = Object.keys(watch.resting)
    .map(Number)
    .filter((pin) => !watch.resting[pin] && !owners.has(pin) && pin !== settings.dialPin);
  settings.invertPegs = inverted;
  const expectedOfSilent = silent.map((hole) => settings.pegPins[hole]);
  for (const hole of silent) {
    const suspects = lowAtRest.filter((pin) => pin === settings.pegPins[hole] || !expectedOfSilent.includes(pin));
    dialogue.findings.push(silentHoleFinding(context, hole, suspects));
  }
  for (const pin of backwards) {
    dialogue.findings.push(`${owners.get(pin)}, on pin ${pinName(pin)}, works the wrong way round. Use its other lug.`);
  }
  settings.pegPins = pins.map((pin) => (pin !== null && backwards.includes(pin) ? null : pin));
}

async function learnHelm(context: WizardContext, watch: PinWatch, owners: Map<number, string>): Promise<Pin[]> {
  const pins: Pin[] = [];
  for (const name of HELM_BUTTONS.map(titled)) {
    const felt = await watch.next({
      stage: 'helm',
      prompt: `Hold down ${name}.`,
      choices: ['There is no such button'],
    });
    pins.push(typeof felt === 'string' ? null : claim(context, owners, felt, name));
  }
  return pins;
}

/** Asks for a peg in each hole and a press of each button, and learns their pins. */
export async function learnSwitches(context: WizardContext): Promise<void> {
  const { board, dialogue, settings } = context;
  const ready = 'They are all out';
  const start = await dialogue.ask({
    stage: 'pegs',
    prompt: 'Take every peg out.',
    choices: [ready, 'This console has no peg sensors'],
    suggested: ready,
  });
  const watch = new PinWatch(context, await board.readPins());
  const owners = new Map<number, string>();
  if (start === ready) await learnPegs(context, watch, owners);
  else settings.pegPins = NAMES.map(() => null);

  const suggested = settings.helmPins.some((pin) => pin !== null) ? 'Yes' : 'No';
  const helm = await dialogue.ask({ stage: 'helm', prompt: 'Has it helm buttons?', choices: ['Yes', 'No'], suggested });
  settings.helmPins = helm === 'Yes' ? await learnHelm(context, watch, owners) : HELM_BUTTONS.map(() => null);
}
