import { games } from '../../dist/server/games/list.js';
import { HEADER, longGame } from '../../test/support/long-game.ts';
import { playedOut, SIZES } from '../hall-sizes.ts';
import type { Round } from './scene.ts';
import { RUNS } from './stopwatch.ts';

export const bridgeRound: Round = async ({ watch, client }) => {
  await client.call('tables', { body: { record: 'game heavy-combat\nplayer klingon Kor\nklingon: concede' } });
  const paths = ['health', 'openapi.json', 'key', 'addresses', 'games', 'players', 'tables'];
  return async () => {
    for (const path of paths) await watch.request(`GET ${path}`, `/api/${path}`);
    await watch.request('POST players/rename', '/api/players/rename', { body: { name: 'Kor', to: 'KOR' } });
    await watch.request('GET a page', '/');
  };
};

export const longGameRound: Round = async ({ watch, client, size }) => {
  const lines = longGame(size.commands + RUNS);
  const record = [...HEADER, ...lines.slice(0, size.commands)].join('\n');
  return async () => {
    await watch.request('POST tables, from a record file', '/api/tables', { body: Buffer.from(record) });
    const { id, seats } = await watch.request('POST tables, from a record', '/api/tables', { body: { record } });
    const [at, key] = [`/api/tables/${id}`, seats.command];
    await watch.request('POST commands', `${at}/commands`, { key, body: { line: lines[size.commands] } });
    await watch.request('POST commands, undo', `${at}/commands`, { key, body: { line: 'undo' } });
    await watch.request('GET view', `${at}/view`, { key });
    await watch.request('GET record', `${at}/record`, { key });
    await watch.request('GET links', `${at}/links`);
    await watch.request('DELETE a link', `${at}/links/red`);
    await watch.request('POST commands, ending the game', `${at}/commands`, { key, body: { line: 'end-table' } });
    await watch.request('GET view, of a game that must be loaded', `${at}/view`, { key });
    const running = (await client.call('tables')).body.find(({ finishedAt }) => !finishedAt);
    await client.call('hall/actions', { body: { action: 'end', table: running.id } });
  };
};

export const newGameRound: Round = async ({ watch, client, size }) => {
  const isLarge = size.commands > SIZES.usual.commands;
  const wholeGames = games.map(({ id }) => playedOut(id).join('\n'));
  const start = (name: string, ...lines: string[]) =>
    watch.request(`POST tables, ${name}`, '/api/tables', { body: { record: lines.join('\n') } });
  return async () => {
    for (const [index, { id }] of games.entries()) {
      const table = await start('a new game of any kind', `game ${id}`);
      await client.tableAt(table).play('end-table');
      await start('a whole game of any kind', wholeGames[index]);
    }
    const map = isLarge ? ['generate 240', 'captains red yellow blue green'] : ['generate 20'];
    const { id, links } = await start('with a generated map', 'game exploration', ...map, 'computer command');
    await watch.request('POST claim', `/api/tables/${id}/claim`, { key: links.red.split('#join=')[1] });
  };
};

/** A computer Captain must read its whole log first, as it must after an undo. */
export const computerRound: Round = async ({ watch, client, size }) => {
  const lines = longGame(size.commands);
  const beforeACourse = lines.slice(
    0,
    lines.findLastIndex((line) => line.startsWith('course')),
  );
  const computers = ['red', 'yellow', 'blue'].map((seat) => `computer ${seat} strong`);
  const body = { record: [...HEADER, ...computers, ...beforeACourse].join('\n') };
  return async () => {
    const table = await watch.request('POST tables, going on with computer Captains', '/api/tables', { body });
    await client.tableAt(table).play('end-table');
  };
};
