import { HOLE_COUNT } from '../../../firmware-protocol/lamps.ts';
import { COLOUR_ORDERS, MAX_CHAIN_LENGTH, type Pin, type Settings } from '../../../firmware-protocol/settings.ts';
import { times } from '../../common/public/numbers.ts';
import { holeNames } from '../../console/public/holes.ts';
import type { WizardContext } from './dialogue.ts';

const NAMES = holeNames();
const NONE = 'None is lit';
const LAST = 'None, and there are no more lamps';
const BACK = 'Back';
const COLOURS = { r: 'Red', g: 'Green', b: 'Blue' };

/** Only pins that the settings give to lamps are driven: any other may have a switch to ground on it. */
const addressesToTry = ({ lampDriver, lampAddresses }: Settings): number[] =>
  lampDriver === 'pins' ? lampAddresses.filter((pin) => pin !== null) : times(MAX_CHAIN_LENGTH, (place) => place);

/** A strip runs on in the direction that it was going, past any dead lamps. */
function likeliestHole(holes: number[]): number {
  const isFree = (hole: number): boolean => hole >= 0 && hole < HOLE_COUNT && !holes.includes(hole);
  const lastLit = holes.findLastIndex((hole) => hole >= 0);
  const from = holes[lastLit] ?? -1;
  const steps = holes.length - lastLit;
  const litBefore = holes.findLastIndex((hole, tried) => hole >= 0 && tried < lastLit);
  const ranForwards = from - (holes[litBefore] ?? -1) === lastLit - litBefore;
  const guesses = [...(ranForwards ? [] : [from - steps]), from + steps, Math.max(-1, ...holes) + 1, ...NAMES.keys()];
  return guesses.find(isFree)!;
}

/** For each address tried, the hole that it lit, or -1. */
async function askHoles({ board, dialogue }: WizardContext, addresses: number[]): Promise<number[]> {
  const holes: number[] = [];
  while (holes.length < addresses.length && holes.filter((hole) => hole >= 0).length < HOLE_COUNT) {
    await board.lightOne(addresses[holes.length]!, 'white');
    const unfound = NAMES.filter((_, hole) => !holes.includes(hole));
    const pastTheEnd = holes.length >= HOLE_COUNT;
    const choice = await dialogue.ask({
      stage: 'lamps',
      prompt: `Lamp ${holes.length + 1} is on. Which hole is lit?`,
      choices: [...unfound, NONE, LAST, ...(holes.length > 0 ? [BACK] : [])],
      suggested: pastTheEnd ? LAST : NAMES[likeliestHole(holes)],
    });
    if (choice === LAST) break;
    if (choice === BACK) holes.pop();
    else holes.push(NAMES.indexOf(choice));
  }
  return holes;
}

function darkLampFindings({ settings, pinName }: WizardContext, holes: number[]): string[] {
  const dark = NAMES.filter((_, hole) => !holes.includes(hole) && settings.lampAddresses[hole] !== null);
  const lastLit = holes.findLastIndex((hole) => hole >= 0);
  if (lastLit < 0) {
    const dataLine =
      settings.lampDriver === 'pins' ? '' : `, and that ${pinName(settings.dataPin!)} goes to their input`;
    return [`No lamp lit. Check the lamps' power and ground${dataLine}.`];
  }
  if (settings.lampDriver === 'ws2812' && dark.length > 1 && !holes.slice(0, lastLit).includes(-1)) {
    return [
      `The chain goes dark after ${NAMES[holes[lastLit]!]}: lamp ${lastLit + 2} is dead, or the joint before it is. ` +
        `That leaves ${dark.join(', ')} unlit.`,
    ];
  }
  return dark.map((name) => `The ${name} lamp is dead. Check its joints and which way round it is, or replace it.`);
}

/** A dead lamp gets an address that lit nothing, which is most likely its own, so that it works once it is mended. */
function addressOfEachHole({ lampAddresses }: Settings, addresses: number[], holes: number[]): Pin[] {
  const unused = addresses.filter((_, tried) => (holes[tried] ?? -1) < 0);
  return lampAddresses.map(
    (old, hole) => addresses[holes.indexOf(hole)] ?? (old === null ? null : (unused.shift() ?? null)),
  );
}

async function askColourOrder(
  { board, dialogue, settings }: WizardContext,
  address: number,
  hole: string,
): Promise<void> {
  const order = [...settings.colourOrder];
  let unseen = Object.entries(COLOURS);
  for (const [letter, colour] of [['r', 'red'] as const, ['g', 'green'] as const]) {
    await board.lightOne(address, colour);
    const choice = await dialogue.ask({
      stage: 'lamps',
      prompt: `What colour is the ${hole} lamp now?`,
      choices: [...unseen.map(([, name]) => name), 'I cannot tell'],
    });
    const seen = unseen.find(([, name]) => name === choice);
    if (!seen) return;
    order[settings.colourOrder.indexOf(letter)] = seen[0];
    unseen = unseen.filter((other) => other !== seen);
  }
  order[settings.colourOrder.indexOf('b')] = unseen[0]![0];
  settings.colourOrder = COLOUR_ORDERS.find((known) => known === order.join(''))!;
}

/** Lights each lamp in turn and asks which hole it is in, then finds the order of its colours. */
export async function learnLamps(context: WizardContext): Promise<void> {
  const { dialogue, settings } = context;
  if (settings.lampDriver === 'none') return;
  const addresses = addressesToTry(settings);
  const holes = await askHoles(context, addresses);
  dialogue.findings.push(...darkLampFindings(context, holes));

  const firstLit = holes.findIndex((hole) => hole >= 0);
  if (firstLit < 0) return;
  settings.lampAddresses = addressOfEachHole(settings, addresses, holes);
  if (settings.lampDriver === 'ws2812' || settings.lampDriver === 'shift-register-rgb') {
    await askColourOrder(context, addresses[firstLit]!, NAMES[holes[firstLit]!]!);
  }
}
