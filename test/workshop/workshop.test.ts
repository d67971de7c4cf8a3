import { expect, onTestFinished, test, vi } from 'vitest';
import { referenceSettings } from '../../firmware-protocol/index.ts';
import { flashBoard } from '../../server/flash/flash.ts';
import { formatSettingsFile } from '../../server/workshop/public/settings-file.ts';
import { Workshop } from '../../server/workshop/workshop.ts';
import { startBridge } from '../support/bridge.ts';
import { answerAsBuilder } from './builder.ts';
import { pegGame } from '../console/peg-game.ts';
import { CH340, lampsOf, room } from '../console/room.ts';

vi.mock('../../server/flash/flash.ts');

const { pegPins, lampAddresses } = referenceSettings();

async function bench(boardOptions = {}) {
  const here = await room();
  const workshop = new Workshop(here, { clock: here.clock, seatedTables: () => [] });
  onTestFinished(() => workshop.close());
  const board = await here.plugIn('COM1', 'A', boardOptions);
  const perform = async (order) => {
    const answer = await here.clock.finish(workshop.perform({ id: 'A', ...order }));
    await here.wait(0);
    return answer;
  };
  const detail = (query = {}) => workshop.view({ focus: 'A', ...query }).detail;

  const hands = {
    lights: () => board.lights,
    setPeg: (hole, present) => board.setPeg(hole, present),
    hold: (pin) => board.rewire({ groundedPins: [pin] }),
    wait: () => here.wait(0.2),
  };

  async function runWizard(helmPins = undefined) {
    await perform({ do: 'start-wizard' });
    while (!detail().wizard.ending) {
      const { step } = detail().wizard;
      const choice = await answerAsBuilder(step, hands, helmPins);
      if (detail().wizard.step?.number === step.number) await perform({ do: 'answer', step: step.number, choice });
    }
    return detail().wizard;
  }
  return { here, workshop, board, perform, detail, runWizard };
}

test('the wizard learns a console wired in any order, which then plays properly', async () => {
  const wiring = { lampAddresses: lampAddresses.map((place) => 20 - place), pegPins: pegPins.toReversed() };
  const { here, board, runWizard } = await bench({ wiring });
  await here.tableFrom('give red greens 1', 'give red shields true');
  expect(await runWizard([115, 103])).toMatchObject({ findings: [], ending: { saved: true } });
  expect(board.storage.settings).toMatchObject({ ...wiring, helmPins: [115, 103, ...Array(14).fill(null)] });
  board.setPeg('shields', true);
  await here.wait(6);
  expect([board.colours[0], board.colours[10], lampsOf(board)]).toEqual(['green', 'blue', '-G.........b...']);
});

test.each(['grb', 'rgb', 'brg', 'rbg', 'gbr', 'bgr'])('the wizard finds the colour order %s', async (colourOrder) => {
  const { board, runWizard } = await bench({ wiring: { colourOrder }, settings: { colourOrder: 'brg' } });
  await runWizard();
  expect(board.storage.settings.colourOrder).toBe(colourOrder);
});

test('the wizard notices switches that open for a peg', async () => {
  const { board, runWizard } = await bench({ wiring: { normallyClosed: true } });
  expect((await runWizard()).findings).toEqual([]);
  expect(board.storage.settings).toMatchObject({ invertPegs: true, pegPins });
});

test.each([
  ['a dead lamp', { deadLamps: [4] }, /^The Planet 5 lamp is dead/],
  ['a broken chain', { chainLength: 11 }, /^The chain goes dark after Shields: lamp 12 is dead/],
  ['a strip with no data', { chainLength: 0 }, /^No lamp lit.* D12 /],
  ['a stuck switch', { groundedPins: [15] }, /^The Primary switch is stuck: pin A1 /],
  ['a loose switch', { pegPins: pegPins.with(2, null) }, /^The Planet 3 switch never closes/],
  ['two holes on one pin', { pegPins: pegPins.with(1, 2) }, /^Planet 1 and Planet 2 are both on pin D2/],
])('the wizard names %s, and saves the rest', async (_, wiring, finding) => {
  const { board, runWizard } = await bench({ wiring });
  expect(await runWizard()).toMatchObject({ findings: [expect.stringMatching(finding)], ending: { saved: true } });
  expect(board.storage.settings.lampAddresses).toEqual(lampAddresses);
});

test('a double click answers one question, and Back takes an answer back', async () => {
  const { perform, detail } = await bench();
  await perform({ do: 'start-wizard' });
  await perform({ do: 'answer', step: 1, choice: 'None is lit' });
  expect((await perform({ do: 'answer', step: 1, choice: 'None is lit' })).ok).toBe(false);
  await perform({ do: 'answer', step: 2, choice: 'Back' });
  expect(detail().wizard.step.prompt).toMatch('Lamp 1 ');
});

test('a wizard that is stopped, or walked away from, changes nothing and gives the console back', async () => {
  const { here, board, perform } = await bench();
  const table = await here.tableFrom('give red greens 1');
  for (const leave of [() => perform({ do: 'close-wizard' }), () => here.wait(601)]) {
    await perform({ do: 'start-wizard' });
    await perform({ do: 'answer', step: 1, choice: 'Shields' });
    for (const key of ['answer-1', 'engage']) board.press(key);
    await here.wait();
    expect((await perform({ do: 'set', changes: { brightness: 9 } })).reason).toMatch('wizard first');
    await leave();
    expect([lampsOf(board), board.storage.settings.lampAddresses]).toEqual(['-G.............', lampAddresses]);
  }
  expect(table.match.record).toHaveLength(3);
});

test('a console unplugged in the wizard comes back to its game', async () => {
  const { here, board, perform, detail } = await bench();
  await here.tableFrom('give red greens 1');
  await perform({ do: 'start-wizard' });
  here.usb.unplug('COM1');
  await here.wait();
  here.usb.plugIn('COM1', board);
  await here.wait();
  expect([lampsOf(board), detail().wizard]).toEqual(['-G.............', undefined]);
});

test('a blink ends by itself, and keeps up with the game meanwhile', async () => {
  const { here, board, perform } = await bench();
  const table = await here.tableFrom();
  await perform({ do: 'blink' });
  await here.play(table, 'give red greens 1');
  expect(lampsOf(board)).toBe('iG.............');
  await here.wait(5);
  expect(lampsOf(board)).toBe('-G.............');
});

test('a name is stored on the board, and still known while it is unplugged', async () => {
  const { here, board, perform } = await bench();
  await here.tableFrom();
  expect((await perform({ do: 'name', name: 'x'.repeat(41) })).reason).toMatch('at most 40');
  await perform({ do: 'name', name: ' Défiant <b> ' });
  here.usb.unplug('COM1');
  await here.wait();
  expect([board.storage.settings.name, here.summary('A').name]).toEqual(['Défiant <b>', 'Défiant <b>']);
});

test('names are tidied however they come in, and consoles that share one can be told apart', async () => {
  const { here, board, perform } = await bench();
  const page = await here.page(await here.tableFrom());
  await perform({ do: 'set', changes: { name: '\x1b Big\n E\u202e ' } });
  expect(board.storage.settings.name).toBe('Big E');
  await perform({ do: 'name', name: '\u202eOps\t' });
  await here.plugIn('COM2', 'B', { settings: { name: 'ops\u200b\x07' } });
  expect(here.consoles.list().map(({ name }) => name)).toEqual(['Ops (A)', 'ops (B)']);
  expect(page.shown.red.health.text).toBe('Ops (A): Connected.');
  await perform({ do: 'name', name: 'Helm' });
  expect(here.consoles.list().map(({ name }) => name)).toEqual(['Helm', 'ops']);
});

test('two changes sent at once are both kept', async () => {
  const { board, perform } = await bench();
  await Promise.all([perform({ do: 'name', name: 'Ops' }), perform({ do: 'set', changes: { brightness: 9 } })]);
  expect(board.storage.settings).toMatchObject({ name: 'Ops', brightness: 9 });
});

test('a name that waited its turn goes to the same board, though that has a new identity by then', async () => {
  const { here, workshop, board } = await bench();
  const orders = [{ do: 'new-identity' }, { do: 'name', name: 'Helm' }];
  const answers = await here.clock.finish(Promise.all(orders.map((order) => workshop.perform({ id: 'A', ...order }))));
  expect([answers, board.storage.settings.name]).toMatchObject([[{ ok: true }, { ok: true }], 'Helm']);
});

test('of two practice boards asked for at once, the later one stays', async () => {
  const { here, workshop } = await bench();
  const orders = ['sound', 'faulty'].map((wiring) => workshop.perform({ do: 'practise', wiring }));
  expect(await here.clock.finish(Promise.all(orders))).toMatchObject([{ ok: false, code: 'board' }, { ok: true }]);
  expect(workshop.view().consoles.map(({ id }) => id)).toEqual(['A', 'practice']);
});

test('settings exported from one board are imported by another, which keeps its identity and name', async () => {
  const { board, perform } = await bench({ settings: { name: 'Mine' } });
  const theirs = { ...referenceSettings(), name: 'Theirs', brightness: 200, pegPins: pegPins.toReversed() };
  await perform({ do: 'import', text: formatSettingsFile('Uno', theirs) });
  expect([board.storage.id, board.storage.settings]).toEqual(['A', { ...theirs, name: 'Mine' }]);
});

test('a settings file may be edited by hand: comments, trailing commas, any case, and pins by name', async () => {
  const { board, perform } = await bench();
  const text = `// My console
    { "Kind": "pegbridge-console-settings", "version": 1, "Model": "Nano", "Settings": {
      "ColorOrder": "RGB", /* moved */ "data_pin": "a4", "brightness": "60", "invertPegs": "Yes",
      "pegPins": ["D3", "D2", 4, 5, 6, 7, 8, 9, 10, 11, "A0", "A1", "none", null,], }, }`;
  expect((await perform({ do: 'import', text })).ok).toBe(true);
  expect(board.storage.settings).toMatchObject({
    colourOrder: 'rgb',
    dataPin: 18,
    brightness: 60,
    invertPegs: true,
    pegPins: [3, 2, ...pegPins.slice(2, 12), null, null],
  });
});

test("a breadboard console goes back to the guide's strip, and keeps its name", async () => {
  const { board, perform } = await bench({ settings: { name: 'Mine', colourOrder: 'bgr' } });
  await perform({ do: 'preset', preset: 'breadboard' });
  expect(board.storage.settings).toMatchObject({ name: 'Mine', lampDriver: 'pins' });
  await perform({ do: 'preset', preset: 'full' });
  expect(board.storage.settings).toEqual({ ...referenceSettings(), name: 'Mine' });
});

test('the wizard suggests the hole that a strip is heading for, past a dead lamp and back along a row', async () => {
  const { perform, detail, here } = await bench();
  await perform({ do: 'start-wizard' });
  const seen = [1, 2, 0, 4, 5, 10, 9, 0, 7, 6].map((planet) => (planet ? `Planet ${planet}` : 'None is lit'));
  const suggested = [];
  for (const choice of [...seen, 'Shields']) {
    await here.wait();
    const { step } = detail().wizard;
    suggested.push(step.suggested.replace('Planet ', ''));
    await perform({ do: 'answer', step: step.number, choice });
  }
  expect(suggested.join(' ')).toBe('1 2 3 4 5 6 9 8 7 6 Shields');
});

const fileWith = (changes, model = 'nano') => formatSettingsFile(model, { ...referenceSettings(), ...changes });
test.each([
  ['brightness=3', 'not JSON'],
  ['[]', 'not an export'],
  [fileWith({}).replace('"version": 1', '"version": 2'), 'only version 1'],
  [fileWith({}, 'pico'), 'pins differ'],
  [fileWith({ brightness: 'dim' }), 'The brightness must be a number.'],
  [fileWith({ currentLimitMa: null }), 'The current limit must be a number.'],
  [fileWith({}).replace('48,', '48'), /10: This is not JSON/],
  [fileWith({ dataPin: 'D77' }), 'no pin "D77"'],
  [fileWith({ pegPins: 7 }), 'list of pin numbers'],
  [fileWith({ volume: 11 }), 'no setting "volume"'],
  [fileWith({ dataPin: 2 }), 'Pin D2 is given to both'],
  [fileWith({ dataPin: 77 }), 'cannot use pin 77 for the lamp data line'],
  [fileWith({ dataPin: 'A6' }), 'cannot use pin A6 for the lamp data line'],
  [fileWith({ pegPins: pegPins.with(0, 13) }), 'cannot use pin D13 for the Planet 1 peg'],
])('a bad settings file changes nothing (%#)', async (text, reason) => {
  const { board, perform } = await bench();
  const before = structuredClone(board.storage.settings);
  expect((await perform({ do: 'import', text })).reason).toMatch(reason);
  expect(board.storage.settings).toEqual(before);
});

test('the monitor shows each line once, with noise made harmless, and stops when nobody reads it', async () => {
  const { here, board, detail } = await bench({ bootNoise: '\x1b[2Jboot\n' });
  detail({ linesAfter: 0 });
  board.reset();
  await here.wait();
  const { lines, faults } = detail({ linesAfter: 0 });
  expect(lines.map(({ text }) => text)).toContain('\\x1b[2Jboot');
  expect(lines.some(({ from, text }) => from === 'bridge' && text.startsWith('>W'))).toBe(true);
  expect([faults.restarts, detail({ linesAfter: lines.at(-1).number }).lines]).toEqual([1, []]);
  await here.wait(11);
  expect(here.consoles.connected.get('A').board.listenerCount('line')).toBe(0);
});

test('flashing shows its progress, refuses a second flash, and tells of a failure', async () => {
  let fail;
  vi.mocked(flashBoard).mockImplementation((_, { onProgress }) => {
    onProgress({ stage: 'writing', share: 0.25 });
    return new Promise((_, no) => (fail = no));
  });
  const { here, workshop, perform } = await bench();
  await perform({ do: 'flash', path: 'COM1' });
  await vi.dynamicImportSettled();
  expect(workshop.view().flashing).toEqual([{ path: 'COM1', stage: 'writing', share: 0.25 }]);
  expect((await perform({ do: 'flash', path: 'COM1' })).reason).toMatch('Being flashed');
  expect((await perform({ do: 'flash', path: 'COM9' })).reason).toMatch('no port COM9');
  fail(new Error('No bootloader answered.'));
  await here.wait();
  expect([workshop.view().flashing[0].error, here.port('COM1').verdict]).toEqual([
    'No bootloader answered.',
    'console',
  ]);
});

test('a seated console is lent to the protocol check, and comes back to its game', async () => {
  const { here, workshop, board, perform } = await bench();
  await here.tableFrom('give red greens 1');
  await perform({ do: 'check', path: 'com1' });
  expect((await perform({ do: 'flash', path: 'COM1' })).reason).toMatch('Being flashed or checked');
  await vi.dynamicImportSettled();
  await here.wait(30);
  expect(workshop.view().checking).toMatchObject([{ result: { passed: true } }]);
  expect([here.seats(), lampsOf(board)]).toEqual([{ A: 'red' }, '-G.............']);
});

test('a check of a port with no console on it says why, writes nothing, and is not taken for consent', async () => {
  const here = await room({ scan: true });
  const workshop = new Workshop(here, { clock: here.clock, seatedTables: () => [] });
  const plug = here.usb.plugIn('COM7', {}, { ...CH340, locationId: '1-1' });
  await here.wait();
  await workshop.perform({ do: 'check', path: 'COM7' });
  await vi.dynamicImportSettled();
  await here.wait(30);
  expect(workshop.view().checking).toMatchObject([{ result: { passed: false }, checks: [{ outcome: 'fail' }] }]);
  expect([plug.opens, plug.bytesWritten, here.port('COM7').verdict]).toEqual([1, 0, 'unknown']);
});

test('consoles left at an abandoned game can be brought to a new one', async () => {
  const { here, board, perform } = await bench();
  await here.tableFrom();
  const { id } = await here.tableFrom('give red greens 1');
  await perform({ do: 'gather', table: id });
  expect(lampsOf(board)).toBe('-G.............');
});

test('the workshop needs the host key, and a practice board takes a seat only when given one', async () => {
  const { call, tableFrom } = await startBridge({ games: [pegGame] });
  const table = await tableFrom('game pegs');
  const practise = { do: 'practise', wiring: 'sound' };
  expect((await call('workshop', { key: table.seats.command, body: practise })).status).toBe(403);
  expect((await call('workshop', { body: { do: 'practice-peg', hole: 14, present: true } })).status).toBe(400);
  await call('workshop', { body: practise });
  const misplaced = await call('consoles/practice/place', { method: 'PUT', body: { place: 'red' } });
  expect(misplaced.body.error).toBe('A place is "spare", "automatic", or a table and a seat.');
  expect((await call('consoles')).body[0].place).toBeUndefined();
  const place = { table: table.id, seat: 'blue' };
  await call('consoles/practice/place', { method: 'PUT', body: { place } });
  expect((await call('workshop')).body).toMatchObject({ consoles: [{ place }], tables: [{ id: table.id }] });
  await call('workshop', { body: { do: 'practise', wiring: null } });
  expect((await call('consoles')).body).toEqual([]);
});
