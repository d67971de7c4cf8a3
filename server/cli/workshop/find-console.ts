import type { ConsoleSummary } from '../../console/public/views.ts';
import { PRACTICE_ID, type ConsoleDetail, type WorkshopView } from '../../workshop/public/workshop.ts';
import { describePort } from '../../ports/verdicts.ts';
import { nameKey } from '../../common/public/words.ts';
import { UserError } from '../user-error.ts';
import { knownPath, portsSettled, watchFor, withWorkshop, type WorkshopClient, type WorkshopPlace } from './client.ts';

/** A blank board is given its identity, and any board's name is read, just after it greets. */
const NAME_READ_WITHIN_MS = 3000;

const looksLikePort = (word: string): boolean => /[/\\]|^COM\d+$/i.test(word);

function matching({ consoles }: WorkshopView, word: string): ConsoleSummary[] {
  const exact = consoles.filter(({ id, via }) => id === word || via === word);
  // The name of a console that shares it has the id added, and the bare name still finds both.
  const loosely = ({ id, name }: ConsoleSummary): boolean =>
    [id, name, name.replace(` (${id})`, '')].some((text) => nameKey(text) === nameKey(word));
  return exact.length > 0 ? exact : consoles.filter(loosely);
}

/** The view once every port has its verdict, and every console has told its name. */
export async function settledView(workshop: WorkshopClient): Promise<WorkshopView> {
  await watchFor(workshop, portsSettled);
  const deadline = performance.now() + NAME_READ_WITHIN_MS;
  return watchFor(
    workshop,
    (view) => (view.consoles.every(({ known }) => known) || performance.now() > deadline) && view,
  );
}

/** A console by its identity, its name or its port. */
export function findConsole(view: WorkshopView, word: string): ConsoleSummary {
  const [found, ...others] = matching(view, word);
  if (others.length > 0) throw new UserError(`Several consoles are called "${word}". Give an identity or a port.`);
  if (found) return found;
  const port = view.ports.find(({ path }) => path === word);
  const allowing = port?.verdict === 'unknown' ? ` To allow it: pegbridge ports --allow ${word}` : '';
  if (port) throw new UserError(describePort(port) + allowing);
  const names = view.consoles.map(({ name, id }) => `${name} (${id})`).join(', ');
  throw new UserError(`There is no console "${word}". ${names ? `There is ${names}.` : 'See "pegbridge ports".'}`);
}

export async function detailOf(workshop: WorkshopClient, id: string, linesAfter?: number): Promise<ConsoleDetail> {
  const { detail } = await workshop.view({ focus: id, linesAfter });
  if (!detail) throw new UserError(`Console ${id} is unplugged.`);
  return detail;
}

/** Naming a port is consent to open it for this command. The word `practice` gives a simulated board. */
export function withConsole(
  word: string,
  place: WorkshopPlace,
  work: (workshop: WorkshopClient, console: ConsoleSummary) => Promise<void>,
): Promise<void> {
  const serial = word === PRACTICE_ID ? [] : looksLikePort(word) ? [word] : undefined;
  return withWorkshop({ ...place, serial }, async (workshop) => {
    if (word === PRACTICE_ID && matching(await workshop.view(), word).length === 0) {
      await workshop.perform({ do: 'practise', wiring: 'faulty' });
    }
    const view = await settledView(workshop);
    await work(workshop, findConsole(view, (await knownPath(view, word)) ?? word));
  });
}
