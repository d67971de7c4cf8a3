import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../server/engine/autoplay.ts';
import { chanceToHit, diceFor } from '../../../server/games/alliance/public/combat.ts';
import { startBridge } from '../../support/bridge.ts';
import { expectSameTranscripts, send, testGameProperties, valueOf, catalogue } from '../../support/game-properties.ts';
import { examplesIn, gameFrom } from '../../support/played-game.ts';

const CREW = ['captain-1', 'captain-2', 'table'];
const withAlpha = (...lines) => gameFrom('game strange-tides', 'interloper alpha 1 1', ...lines);

describe('dice', () => {
  test.each([
    [3, 3, 955 / 2048],
    [3, 4, 11725 / 32768],
    [4, 3, 1263 / 2048],
    [4, 4, 33165 / 65536],
    [1, 0, 1 / 2],
  ])('%i attack dice get a hit past %i defence dice with chance %f', (attack, defence, chance) => {
    expect(chanceToHit(attack, defence)).toBe(chance);
  });

  test('range 1 adds an attack die, range 3 a defence die, and a Scan takes one away', () => {
    expect(diceFor({ attack: 3, agility: 4, range: 1, scan: true })).toEqual({ attack: 4, defence: 3 });
    expect(diceFor({ attack: 3, agility: 4, range: 3, scan: false })).toEqual({ attack: 3, defence: 5 });
    expect(diceFor({ attack: 3, agility: 0, range: 2, scan: true })).toEqual({ attack: 3, defence: 0 });
  });

  test('each die has its eight faces', () => {
    const faces = (kind) => withAlpha(`roll ${kind} 8 dice 1 2 3 4 5 6 7 8`).view().roll.faces.join();
    expect(faces('attack')).toBe('hit,hit,hit,critical,battle stations,battle stations,blank,blank');
    expect(faces('defence')).toBe('evade,evade,evade,battle stations,battle stations,blank,blank,blank');
  });

  test('a player with real dice is asked for a symbol', () => {
    expect(send(withAlpha().match, 'command', 'roll attack 1 dice ?').faces).toContain('critical');
  });
});

describe('reports', () => {
  test('damage goes to the shields, then the hull, and destroys at 0', () => {
    const game = withAlpha('next', 'next', 'attack alpha captain-1 1 3', 'attack alpha captain-1 5 1');
    expect(game.ship('captain-1')).toMatchObject({ shieldsLeft: 0, hullLeft: 3 });
    expect(game.lamps('captain-1')).toMatchObject({ shields: true, secondary: true, pegged: 'greens' });
    expect(game.play('attack alpha captain-1 3 0').ship('captain-1').status).toBe('destroyed');
  });

  test.each([
    ['attack captain-1 A 1 0', 'Combat Phase'],
    ['adjust captain-1 5 3', 'at most hull 4'],
    ['adjust captain-9 1 1', 'no ship captain-9'],
    ['destroy captain-1 by captain-2', 'other side'],
    ['overlap captain-1 captain-2', 'between an asteroid'],
    ['landed captain-1', 'not in a jump'],
    ['drifted', 'End Phase'],
    ['scan captain-1 1a', 'starts with one of'],
    ['roll attack 21', '1 to 20 dice'],
  ])('"%s" cannot be true while planning', (line, reason) => {
    expect(withAlpha().refusal(line)).toContain(reason);
  });

  test('a captain reports for its own ship and for what is nobody’s', () => {
    const game = withAlpha();
    expect(game.refusal('jump captain-2', 'captain-1')).toContain('Only captain-2 or Command');
    const own = ['jump captain-1', 'landed captain-1', 'exit alpha', 'next'];
    expect(own.map((line) => send(game.match, 'captain-1', line).ok)).toEqual([true, true, true, true]);
  });

  test('two captains who end a phase together end only that one', () => {
    expect(withAlpha('next planning').refusal('next planning', 'captain-2')).toContain('already the Activation');
  });

  test('an empty last word counts as left out', () => {
    const { record } = withAlpha('next ""', 'edge captain-1 north ""').match;
    expect(record.slice(-2)).toEqual(['next', 'edge captain-1 north']);
  });

  test('the examples on the rules page are games', () => {
    const results = examplesIn('rules/alliance-missions.md').map((record) => gameFrom(record).match.result.text);
    expect(results).toEqual([expect.stringContaining('abandoned'), expect.stringContaining('1 of 4')]);
  });

  test('undo brings the same dice again', () => {
    const game = withAlpha('jump captain-1');
    const { jumps } = game.view().board;
    expect(game.play('undo', 'jump captain-1').view().board.jumps).toEqual(jumps);
  });
});

describe('secrets', () => {
  test('nobody who flies can tell when or where an interloper will come', () => {
    const record = (...interlopers) => [
      'game strange-tides',
      'command flies',
      ...interlopers.map((course) => `interloper ${course}`),
      ...['next', 'next', 'attack captain-1 A 1 0 dice 1 2', 'next', 'drifted', 'next', 'abandon'],
    ];
    const records = [
      record('alpha 3 1 4', 'bravo 4 2 5', 'charlie 5 3 6'),
      record('alpha 9 6 1', 'bravo 8 5 2', 'charlie 7 4 3'),
    ];
    const probes = ['exit alpha', 'attack captain-1 bravo 1 0', 'destroy captain-1 by charlie', 'next'];
    expectSameTranscripts(records, [...CREW, 'command'], { probes });
  });

  test('nobody who flies can tell the number of an unscanned token', () => {
    const record = (tokens) => [
      ...['game slumbering-cosmos', 'command flies', 'useful 1 2 3 4', `tokens ${tokens}`],
      ...['next', 'scan captain-1 1a', 'next', 'attack captain-1 1a 1 0', 'abandon'],
    ];
    const records = [record('1 2 3 4 5 6 7 8 9 10 11 12'), record('1 12 11 10 9 8 7 6 5 4 3 2')];
    const probes = ['attack captain-2 1b 1 0', 'scan captain-2 1b', 'scan captain-2 3d'];
    expectSameTranscripts(records, [...CREW, 'command'], { probes });
  });

  test('a Command who only referees sees them', () => {
    expect(gameFrom('game strange-tides').view().board.interlopers).toHaveLength(3);
    expect(
      gameFrom('game slumbering-cosmos')
        .view()
        .board.tokens.every(({ number }) => number),
    ).toBe(true);
  });
});

test('experience stays on a named player’s profile, under its own name', async () => {
  const bridge = await startBridge();
  for (let mission = 0; mission < 2; mission++) {
    const table = await bridge.tableFrom('game strange-tides', 'player captain-1 "Ana"', 'interloper alpha 1 1');
    await table.play('destroy alpha by captain-1', 'abandon');
  }
  const { body } = await bridge.call('players');
  expect(JSON.stringify(body)).toMatch(/"Ana".*"alliance-xp":2\b/);
});

describe.each(['strange-tides', 'slumbering-cosmos'])('%s', (game) => {
  testGameProperties(game, ['captains 3']);

  test.each([2, 6])('a scripted table of %i always finishes', (crew) => {
    const played = valueOf(autoplay({ game, setup: [`captains ${crew}`], games: 15, seed: 'ends' }, catalogue));
    expect(played.finished).toBe(15);
  });
});

test('hits, losses and the end are moments, which name a captain by their seat', () => {
  const shots = ['attack captain-1 A 1 0', 'attack captain-1 alpha 1 1', 'attack alpha captain-2 9 0'];
  const moments = withAlpha('next', 'next', ...shots, 'abandon').moments('table');
  expect(moments.map(({ kind, title }) => `${kind}: ${title}`)).toEqual([
    'attack: Alpha arrives',
    'strike: {captain-1} hits asteroid A',
    'news: Asteroid A breaks in two',
    'attack: {captain-2} is hit by Alpha',
    'attack: {captain-2} is destroyed',
    'defeat: Mission failed',
  ]);
});
