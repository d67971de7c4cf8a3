import { setTimeout as sleep } from 'node:timers/promises';
import { BLINK_MS } from '../../console/console.ts';
import type { ConsoleSummary, Placing } from '../../console/public/views.ts';
import { FAULT_LABELS, type WorkshopView } from '../../workshop/public/workshop.ts';
import { tidy } from '../../common/public/words.ts';
import type { DataOptions } from '../options.ts';
import { UserError } from '../user-error.ts';
import { withWorkshop } from './client.ts';
import { detailOf, findConsole, settledView, withConsole } from './find-console.ts';

const MONITOR_POLL_MS = 100;

function describeConsole({ id, name, via, place, standingIn, spare, health, mismatches }: ConsoleSummary): string {
  const seat = place ? `${place.seat} at table ${place.table}${standingIn ? ', standing in' : ''}` : 'no seat';
  const facts = [`identity ${id}`, via && `on ${via}`, spare ? 'a spare' : seat].filter(Boolean).join(', ');
  return `${name}: ${facts}. ${[health.text, ...mismatches].join(' ')}`;
}

function printConsoles({ consoles }: WorkshopView, { json }: DataOptions): void {
  if (json) return console.log(JSON.stringify({ consoles }));
  console.log(consoles.map(describeConsole).join('\n') || 'No console is connected. See "pegbridge ports".');
}

export const list = (options: DataOptions): Promise<void> =>
  withWorkshop(options, async (workshop) => printConsoles(await settledView(workshop), options));

export const blink = (word: string, options: DataOptions & { colours?: boolean }): Promise<void> =>
  withConsole(word, options, async (workshop, { id, name }) => {
    await workshop.perform({ do: options.colours ? 'test-lamps' : 'blink', id });
    console.log(`${name} is ${options.colours ? 'showing ten green, three blue and one red' : 'blinking'}.`);
    if (!workshop.running) await sleep(BLINK_MS);
  });

export const name = (word: string, newName: string, options: DataOptions): Promise<void> =>
  withConsole(word, { ...options, remembers: true }, async (workshop, { id }) => {
    await workshop.perform({ do: 'name', id, name: newName });
    console.log(`Console ${id} is now called "${tidy(newName)}".`);
  });

export const newIdentity = (word: string, options: DataOptions): Promise<void> =>
  withConsole(word, options, async (workshop, { id, via }) => {
    await workshop.perform({ do: 'new-identity', id });
    console.log(`The console on ${via} has a new identity.`);
  });

/** Seats belong to running tables, which only a running bridge has. */
function reseat(options: DataOptions, choose: (view: WorkshopView) => { id: string; place: Placing }): Promise<void> {
  return withWorkshop({ ...options, serial: [] }, async (workshop) => {
    if (!workshop.running)
      throw new UserError(`No bridge is running on ${options.data}. Start "pegbridge serve" first.`);
    await workshop.perform({ do: 'place', ...choose(await workshop.view()) });
    printConsoles(await workshop.view(), options);
  });
}

function soleTable({ tables }: WorkshopView): string {
  if (tables.length === 1) return tables[0]!.id;
  if (tables.length === 0) throw new UserError('No table with consoles is running.');
  throw new UserError(`Say which table with --table: ${tables.map(({ id, title }) => `${id} (${title})`).join(', ')}.`);
}

export const seat = (word: string, typed: string, options: DataOptions & { table?: string }): Promise<void> =>
  reseat(options, (view) => {
    const { id } = findConsole(view, word);
    const wanted = typed.toLowerCase();
    if (wanted === 'spare' || wanted === 'automatic') return { id, place: wanted };
    return { id, place: { table: options.table ?? soleTable(view), seat: wanted } };
  });

export const swap = (first: string, second: string, options: DataOptions): Promise<void> =>
  reseat(options, (view) => {
    const [a, b] = [findConsole(view, first), findConsole(view, second)];
    if (b.place && !b.standingIn) return { id: a.id, place: b.place };
    if (a.place) return { id: b.id, place: a.place };
    throw new UserError('Neither console has a seat.');
  });

export const monitor = (word: string, options: DataOptions & { seconds?: number }): Promise<void> =>
  withConsole(word, options, async (workshop, { id }) => {
    let until = performance.now() + 1000 * (options.seconds ?? Infinity);
    process.once('SIGINT', () => (until = 0));
    process.stdout.once('error', () => (until = 0));
    for (let after = 0; ; await sleep(MONITOR_POLL_MS)) {
      const { lines, faults, roundTripMs } = await detailOf(workshop, id, after);
      for (const { text } of lines) console.log(text);
      after = lines.at(-1)?.number ?? after;
      if (performance.now() < until) continue;
      console.log(`\nRound trip: ${roundTripMs.toFixed(1)} ms`);
      for (const [fault, label] of Object.entries(FAULT_LABELS)) {
        console.log(`${label}: ${faults[fault as keyof typeof faults]}`);
      }
      return;
    }
  });
