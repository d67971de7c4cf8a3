import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { HELM_BUTTONS } from '../../../firmware-protocol/helm.ts';
import { holeNames } from '../../console/public/holes.ts';
import {
  PRACTICE_ID,
  type ConsoleDetail,
  type WizardStep,
  type WorkshopOrder,
} from '../../workshop/public/workshop.ts';
import { titled } from '../../common/public/words.ts';
import type { DataOptions } from '../options.ts';
import { UserError } from '../user-error.ts';
import type { WorkshopClient } from './client.ts';
import { detailOf, withConsole } from './find-console.ts';

const POLL_MS = 50;
/** Longer than a practice button is held, and than the wizard takes to feel a peg. */
const HANDLING_MS = 500;
const HOLE_NAMES = holeNames();

const sameWords = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A choice by its words, by a start that only it has, or for a planet by its number. */
function chosen({ choices, suggested }: WizardStep, typed: string): string | undefined {
  if (typed === '') return suggested;
  const starting = choices.filter((choice) => choice.toLowerCase().startsWith(typed.toLowerCase()));
  const short = choices.find((choice) => sameWords(choice, typed) || sameWords(choice, `Planet ${typed}`));
  return short ?? (starting.length === 1 ? starting[0] : undefined);
}

/** Ten planets by name would fill two lines of every question. */
function listChoices({ choices }: WizardStep): string {
  const planets = choices.flatMap((choice) => /^Planet (\d+)$/.exec(choice)?.[1] ?? []);
  return [...planets, ...choices.slice(planets.length)].join(' | ');
}

function printStep(step: WizardStep, { id, lamps }: ConsoleDetail): void {
  console.log(`\n${step.prompt}`);
  if (id === PRACTICE_ID && step.stage === 'lamps') {
    const lit = lamps.flatMap(({ colour }, hole) => (colour === 'off' ? [] : [`${HOLE_NAMES[hole]} is ${colour}`]));
    console.log(`  (On the practice board, ${lit.join(', ') || 'nothing is lit'}.)`);
  }
  if (id === PRACTICE_ID && step.waiting) console.log('  (Type the name of a hole or button to work it.)');
  const lead = step.waiting ? 'If the board does not feel it, type the start of' : 'Type the start of one';
  console.log(`  ${lead}: ${listChoices(step)}${step.suggested ? `\n  Enter alone: ${step.suggested}` : ''}`);
}

/** What a hand would do to a real board: move the one peg to this hole, or press this button. */
function handlingOf(typed: string, pegs: number[]): WorkshopOrder[] {
  const key = HELM_BUTTONS.find((button) => sameWords(titled(button), typed));
  if (key) return [{ do: 'practice-press', key }];
  const hole = HOLE_NAMES.findIndex((name) => sameWords(name, typed) || sameWords(name, `Planet ${typed}`));
  if (hole < 0) return [];
  return [...pegs, hole].map((moved, index) => ({ do: 'practice-peg', hole: moved, present: index === pegs.length }));
}

async function takeLine(
  workshop: WorkshopClient,
  detail: ConsoleDetail,
  step: WizardStep,
  typed: string,
): Promise<void> {
  const choice = chosen(step, typed);
  if (choice) return workshop.perform({ do: 'answer', id: detail.id, step: step.number, choice });
  const handling = detail.id === PRACTICE_ID && step.waiting ? handlingOf(typed, detail.pegs) : [];
  if (handling.length === 0) console.log(`  "${typed}" is not one choice. Type more of it.`);
  for (const order of handling) {
    await workshop.perform(order);
    await sleep(HANDLING_MS / 2);
  }
}

async function converse(workshop: WorkshopClient, id: string, typed: string[], ended: () => boolean): Promise<void> {
  for (let shown = 0, told = 0; ; await sleep(POLL_MS)) {
    const detail = await detailOf(workshop, id);
    const {
      step,
      findings = [],
      ending,
    } = detail.wizard ?? { ending: { saved: false, text: 'It was stopped elsewhere.' } };
    for (const finding of findings.slice(told)) console.log(`\nFault: ${finding}`);
    told = findings.length;
    if (ending?.saved) return console.log(`\n${ending.text}`);
    if (ending) throw new UserError(ending.text);
    if (!step) continue;
    if (step.number !== shown) printStep(step, detail);
    shown = step.number;
    if (typed.length > 0) await takeLine(workshop, detail, step, typed.shift()!.trim());
    else if (ended()) throw new UserError('Stopped. The board keeps its old settings.');
  }
}

export const wizard = (word: string, options: DataOptions): Promise<void> =>
  withConsole(word, options, async (workshop, { id }) => {
    await workshop.perform({ do: 'start-wizard', id });
    const typed: string[] = [];
    let ended = false;
    const input = createInterface({ input: process.stdin })
      .on('line', (line) => typed.push(line))
      .on('close', () => (ended = true));
    process.once('SIGINT', () => input.close());
    try {
      await converse(workshop, id, typed, () => ended);
    } finally {
      input.close();
      // The console may be gone by now, and its wizard with it.
      await workshop.perform({ do: 'close-wizard', id }).catch(() => {});
    }
  });
