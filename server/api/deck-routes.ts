import { z } from 'zod';
import { dealCards } from '../decks/cards.ts';
import { csvOf } from '../decks/csv.ts';
import { Decks } from '../decks/decks.ts';
import { choicesSchema } from '../decks/import/choices-schema.ts';
import { readInWorker } from '../decks/import/in-worker.ts';
import type { ImportedDeck } from '../decks/import/read-deck.ts';
import type { ImportChoices } from '../decks/public/choices.ts';
import type { Preview } from '../decks/public/messages.ts';
import { Queue } from '../common/queues.ts';
import { MAX_UPLOAD_BYTES } from '../common/public/limits.ts';
import { HttpError, idParams, orRefuse, routeOptions, withFileBodies, type Api } from './http.ts';
import type { Services } from './routes.ts';

const route = routeOptions('Decks');
const MAX_PROBLEMS = 200;
const SAMPLE_SIZE = 20;

const about = z.object({ name: z.string(), source: z.string().optional(), licence: z.string().optional() });
const range = z.object({
  from: z.coerce.number().int().min(0).default(0),
  count: z.coerce.number().int().min(1).max(200).default(50),
});
const edit = z.object({
  at: z.number().int().min(0).optional().describe('Counted from 0. Left out, the question is added'),
  was: z.unknown().optional().describe('The question that is there now, or only its text'),
  question: z.unknown().optional().describe('Left out, the question is removed'),
});

function previewOf({ questions, problems, ...found }: ImportedDeck): Preview {
  const open = questions.filter(({ wrong }) => wrong.length === 0).length;
  return {
    ...found,
    choice: questions.length - open,
    open,
    sample: questions.slice(0, SAMPLE_SIZE),
    problemCount: problems.length,
    problems: problems.slice(0, MAX_PROBLEMS),
  };
}

function uploadRoutes(api: Api, decks: Decks): void {
  // One file at a time, so that uploads cannot multiply the memory that a reader may use.
  const queue = new Queue();
  async function read(body: unknown, chosen: ImportChoices): Promise<ImportedDeck> {
    const bytes = body instanceof Uint8Array ? body : new Uint8Array();
    return orRefuse(await queue.run(() => readInWorker({ bytes, choices: chosen })));
  }

  api.post(
    '/api/decks/preview',
    { ...route('host', 'See what a file would give', { querystring: choicesSchema }), bodyLimit: MAX_UPLOAD_BYTES },
    async ({ body, query }) => previewOf(await read(body, query)),
  );

  const querystring = choicesSchema.extend(about.partial().shape);
  api.post(
    '/api/decks',
    { ...route('host', 'Import a file as a new deck', { querystring }), bodyLimit: MAX_UPLOAD_BYTES },
    async ({ body, query }, reply) => {
      const deck = await read(body, query);
      const { questions } = deck;
      const { problems, problemCount } = previewOf(deck);
      if (questions.length === 0)
        throw new HttpError(422, `line ${problems[0]!.line}: ${problems[0]!.message}`, { problems, doubt: deck.doubt });
      const labels = { ...deck.about, name: deck.about.name ?? 'Imported deck', ...query };
      const saved = orRefuse(await decks.create(labels, questions));
      return reply
        .code(201)
        .send({ ...saved, kept: questions.length, problemCount, problems, encoding: deck.encoding });
    },
  );
}

/** Listing and deleting decks are the library's routes. */
export function deckRoutes(api: Api, { library, dealIcon }: Services): void {
  const decks = new Decks(library);
  withFileBodies(api, (scope) => uploadRoutes(scope, decks));

  const querystring = range.extend({ find: z.string().max(200).default('') });
  api.get(
    '/api/decks/:id',
    route('host', "Search a deck's questions", { params: idParams, querystring }),
    ({ params, query }) => orRefuse(decks.page(params.id, query.find, query.from, query.count)),
  );

  api.put(
    '/api/decks/:id/about',
    route('host', "Set a deck's name, source and licence", { params: idParams, body: about }),
    async ({ params, body }) => orRefuse(await decks.relabel(params.id, body)),
  );

  api.post(
    '/api/decks/:id/edits',
    route('host', 'Add, change or remove one question', { params: idParams, body: edit }),
    async ({ params, body }) => orRefuse(await decks.edit(params.id, body)),
  );

  api.post(
    '/api/decks/:id/copies',
    route('host', 'Copy a deck, with its credit', { params: idParams, body: about.pick({ name: true }) }),
    async ({ params, body }, reply) => {
      const { questions, ...credit } = orRefuse(decks.get(params.id));
      return reply.code(201).send(orRefuse(await decks.create({ ...credit, ...body }, questions)));
    },
  );

  api.get('/api/decks/:id/csv', route('host', 'Export a deck as CSV', { params: idParams }), ({ params }, reply) => {
    const deck = orRefuse(decks.get(params.id));
    return reply.type('text/csv; charset=utf-8').send(csvOf(deck));
  });

  api.get(
    '/api/decks/:id/cards',
    route('host', 'Deal a deck onto cards for printing', { params: idParams, querystring: range }),
    ({ params, query }) => dealCards(orRefuse(decks.get(params.id)).questions, query.from, query.count, dealIcon),
  );
}
