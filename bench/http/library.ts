import { questionLines, SIZES } from '../hall-sizes.ts';
import type { Round } from './scene.ts';

export const deckRound: Round = async ({ watch, client, size }) => {
  const file = Buffer.from(questionLines(size.questions).join('\n'));
  return async () => {
    await watch.request('POST a deck to preview', '/api/decks/preview', { body: file });
    const { id } = await watch.request('POST a deck', '/api/decks?name=Sums', { body: file });
    const at = `/api/decks/${id}`;
    await watch.request('GET the list of decks', '/api/library/deck');
    await watch.request('GET a search of a deck', `${at}?find=plus`);
    await watch.request('PUT about a deck', `${at}/about`, { body: { name: 'More sums' } });
    const edit = { at: 7, was: 'What is 7 plus one?', question: { text: 'New?', answer: 'Yes' } };
    await watch.request('POST an edit to a deck', `${at}/edits`, { body: edit });
    await watch.request('GET a deck as CSV', `${at}/csv`);
    await watch.request('GET a deck as cards', `${at}/cards`);
    const deck = await watch.request('GET a deck as JSON', `/api/library/deck/${id}`);
    await watch.request('PUT a deck as JSON', `/api/library/deck/${id}`, { body: deck });

    const table = await client.tableFrom('game exploration', 'scenario 16', `cards ${id}`, 'q 1.15-B');
    const course = { key: table.seats.command, body: { line: 'course 000 1' } };
    await watch.request('POST commands, drawing from a new deck', `/api/tables/${table.id}/commands`, course);
    await table.play('end-table');

    const copy = await watch.request('POST a copy of a deck', `${at}/copies`, { body: { name: 'Copy' } });
    for (const gone of [id, copy.id]) await watch.request('DELETE a deck', `/api/library/deck/${gone}`);
  };
};

export const scenarioRound: Round = async ({ watch, size }) => {
  const number = size.commands > SIZES.usual.commands ? 4 : 16;
  return async () => {
    await watch.request('GET the list of scenarios', '/api/library/scenario');
    const body = await watch.request('GET a scenario', `/api/library/scenario/${number}`);
    await watch.request('POST a file to read as text', '/api/text', { body: Buffer.from(JSON.stringify(body)) });
    await watch.request('PUT a scenario', '/api/library/scenario/mine', { body });
  };
};

/** A slip is looked up in the dictionary, which is read then, and in the whole deck. */
export const typedAnswerRound: Round = async ({ watch, client, size }) => {
  const questions = Array.from({ length: size.questions }, (_, n) => ({
    text: `Who flew ship ${n}?`,
    answer: 'Harriman',
  }));
  await client.call('library/deck/names', { method: 'PUT', body: { name: 'Names', questions } });
  return async () => {
    const table = await client.tableFrom('game exploration', 'scenario 16', 'cards names', 'q 1.15-B', 'course 000 1');
    const slip = { key: table.seats.red, body: { line: 'reply Hariman' } };
    await watch.request('POST commands, an answer typed with a slip', `/api/tables/${table.id}/commands`, slip);
    await table.play('end-table');
  };
};
