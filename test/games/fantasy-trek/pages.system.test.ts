import { expect, test } from 'vitest';
import { startBridge } from '../../support/bridge.ts';
import { expectAccessible, openPage, PHONE, setupLink, startAndOpen } from '../../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const press = (page, name) => button(page, name).click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const COMMIT = /^(Fire!|Board!|Raise shields)$/;
const ship = (page, name) => page.getByRole('group', { name });

/** Presses the first of these buttons that is on offer, again and again, until the game has a result. */
async function playOut(page, names) {
  page.on('dialog', (dialog) => dialog.accept());
  const ending = page.getByText(/victory:|A draw:/).first();
  while (!(await ending.isVisible())) {
    await names
      .reduce((any, name) => any.or(button(page, name)), ending)
      .first()
      .waitFor();
    // The page may move on between the look and the press.
    for (const name of names)
      if (await button(page, name).isVisible())
        await button(page, name)
          .dispatchEvent('click', {}, { timeout: 1000 })
          .catch(() => {});
  }
}

/** Answers every question that the page asks first, and gives the growing list of them. */
function answerQuestions(page, ...answers) {
  const asked = [];
  page.on('dialog', (dialog) => (answers[asked.push(dialog.message()) - 1] ? dialog.accept() : dialog.dismiss()));
  return asked;
}

async function rollRealDice(page, ...faces) {
  for (const face of faces) await press(page.getByRole('dialog', { name: 'Real dice' }), String(face));
}

test('Simple Combat on a phone, from the start page to a battle on the profile', async () => {
  const bridge = await startBridge();
  const page = await openPage(setupLink(bridge.hostLink, 'simple-combat'), PHONE);
  const federation = page.getByRole('group', { name: 'Federation' });
  await federation.getByLabel('Name').fill('Ana');
  await press(federation, 'Ships: less');
  await federation.getByLabel('F2').selectOption('DD');
  const klingon = page.getByRole('group', { name: 'Klingon' });
  await press(klingon, 'Ships: more');
  for (const id of ['K2', 'K3', 'K4']) await klingon.getByLabel(id).selectOption('CA');
  await page.getByLabel('Real dice').check();
  await expectAccessible(page);
  await startAndOpen(page, 'Federation');

  await press(page, 'Toss');
  await rollRealDice(page, 1);
  await press(page, 'Roll the dice');
  await rollRealDice(page, 6, 5);
  await press(page, 'All shields');
  await ship(page, 'Heavy cruiser 1').getByLabel('Fire at').fill('60');
  await ship(page, 'Destroyer 2').getByLabel('Target 1').selectOption('K1');
  await ship(page, 'Destroyer 2').getByLabel('Points at').fill('20');
  await sees(page, 'Enemy: Heavy cruiser 1 destroyed');
  await expectAccessible(page);
  await press(page, COMMIT);
  await sees(page, 'Ana destroys a heavy cruiser');
  await press(page, 'Undo');
  await press(page, 'All shields');
  await press(page, COMMIT);
  await sees(page, 'Volley 2');
  await playOut(page, ['Roll the rest for me', 'Finish this battle for me']);
  await sees(page, 'Unranked, 0 XP. Experienced at 5. Next XP in 9 battles.');
  await expectAccessible(page);

  await page.goto(`${bridge.url}/players`);
  await page
    .getByRole('region', { name: 'Ana' })
    .getByRole('row', { name: /Simple Combat battles.* 1 0/ })
    .waitFor();
  await expectAccessible(page);
});

test('Sector Assault: a phone takes the last system while the table display follows', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom(
    ...[
      'game sector-assault',
      'seed 1',
      'computer federation',
      'turn 41 klingon',
      'holds klingon 2 3 4 5',
      'yard klingon 5',
    ],
    ...['disadvantage federation 4', 'fleet federation 1 1', 'holds federation 1', 'fleet klingon 12 2', 'damage K2 6'],
  );
  const phone = await openPage(table.links.klingon, PHONE);
  const display = await openPage(table.links.table);
  await press(phone, 'Move to open space 1-2');
  await sees(phone, '12 ships move to open space 1-2; 1 shipyard builds ships.');
  await expectAccessible(phone);
  await phone.getByLabel('The computer fights for me in').selectOption('routine');
  await press(phone, 'End turn');
  await sees(display, 'Turn 42');
  await press(phone, 'Take system 1 and build');
  await press(phone, 'End turn');
  await press(phone, 'Roll the dice');
  await press(phone, COMMIT);
  await sees(display, 'Battle at system 1');
  await expectAccessible(display);
  await playOut(phone, ['Finish this battle for me', 'End turn']);
  await sees(display, 'Klingon victory: all five systems');
});

test('Sector Assault: a course outlasts a reload', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom(
    'game sector-assault',
    'seed 1',
    'turn 2 klingon',
    'holds klingon 3 4 5',
    'holds federation 1',
  );
  const phone = await openPage(table.links.klingon, PHONE);
  await press(phone, 'system 3');
  await sees(phone, 'move to open space 4-5');
  await press(phone, 'End turn');
  await sees(phone, 'Federation to give orders');
  await table.play('federation: orders');
  await phone.reload();
  await sees(phone, 'move to system 4');
  await sees(phone, 'On course for system 3');
});

test('Eyes on the Prize: a fleet keeps its course from turn to turn and brings the artifact home', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom('game eyes-on-the-prize', 'seed 1', 'computer federation', 'artifact f15');
  const phone = await openPage(table.links.klingon, PHONE);
  const endTurn = async (turn) => {
    await sees(phone, `Turn ${turn}`);
    await press(phone, 'End turn');
  };
  await endTurn(1);
  await phone.getByRole('img', { name: 'The map' }).locator('.artifact').click();
  await expectAccessible(phone);
  for (const turn of [2, 3, 4]) await endTurn(turn);
  await press(phone, /ships? at f15/);
  await press(phone, 'Take the artifact aboard');
  await sees(phone, 'Heavy cruiser 6 carries the artifact');
  await press(phone, 'Make for home');
  const command = await openPage(table.links.command);
  await sees(command, 'f15: 6 ships');
  await expectAccessible(command);
  await playOut(phone, ['End turn']);
  await sees(command, 'Klingon victory: the artifact is home');
});

test('Eyes on the Prize: a phone lets one convoy pass, engages the next, and boards a freighter', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom(
    ...['game eyes-on-the-prize', 'seed 1', 'turn 3', 'fleet klingon 1 g17', 'fleet klingon 2 g19', 'damage K1 4'],
    'orders dice 2 3 6',
  );
  const phone = await openPage(table.links.klingon, PHONE);
  await sees(phone, 'Five freighters and 2 escorts, against your 1 ship (1 damaged).');
  await expectAccessible(phone);
  await press(phone, 'Let it pass');
  await sees(phone, 'Federation to give orders');

  await table.play('federation: orders', 'orders dice 6 1 1 1');
  await sees(phone, 'Five freighters and 1 escort, against your 2 ships.');
  await press(phone, 'Engage');
  await sees(phone, 'Volley 1 of 5');
  await table.play('undo', 'engage dice 1 1 1 1 1 1 1', 'roll dice 3 1');
  await table.play('allocate K2 fire E1 30, K3 fire FR1 6 defence 4', 'roll dice 1 1');
  await press(phone, 'All shields');
  await ship(phone, 'Heavy cruiser 2').getByLabel('Board and capture').selectOption('FR1');
  await sees(ship(phone, 'Heavy cruiser 2'), '5 damage now destroys this ship.');
  await expectAccessible(phone);
  await press(phone, COMMIT);
  await sees(phone, /Volley 2: .*FR1 captured/);
});

test('Heavy Combat: orders stay sealed on the display, and the duel is fought to its end', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom('game heavy-combat', 'seed 1', 'federation: roll dice 4 5');
  const phone = await openPage(table.links.federation, PHONE);
  const display = await openPage(table.links.table);
  await table.play('klingon: roll dice 3 3');
  await sees(phone, '2 weapons at the enemy’s front, and 7 extra on your front shield.');
  for (const bank of ['fore disruptor', 'aft disruptor']) await phone.getByLabel(bank, { exact: true }).uncheck();
  await phone.getByLabel('fore photon', { exact: true }).check();
  await press(phone, 'Jam their aim (ECM): more');
  await expectAccessible(phone);
  await press(phone, 'Fire!');
  await sees(phone, 'seen by you alone: power for fore photon, ECM 1 and');
  await sees(display, 'Klingon to spend power');
  expect(await display.locator('body').innerText()).not.toContain('ECM 1');
  await table.play('klingon: power fore-photon dice 6 4', 'klingon: helm steady');
  await sees(display, 'Federation hits the front for 24');

  await press(phone, 'Right');
  await press(phone, 'Dive');
  await press(phone, 'Fly this course');
  await display.getByRole('img', { name: 'Federation at 11, 5.' }).waitFor();
  await expectAccessible(display);
  await press(phone, 'Roll for power');
  await table.play('klingon: roll dice 6 6');
  await press(phone, 'All shields');
  await press(phone, 'Hold fire');
  await sees(phone, 'Klingon to spend power');
  await table.play('klingon: power micros 8 dice 6');
  await sees(phone, 'Klingon victory: the Federation ship is disabled');
});

test('Command College: a log and a dilemma earn points on a profile', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom('game command-college', 'player cadet1 Ana');
  const host = await openPage(table.links.command);
  const phone = await openPage(table.links.cadet1, PHONE);
  await button(host, 'The nursery').waitFor();
  await expectAccessible(host);
  await press(host, 'the moon had moved');
  await phone.getByLabel('Your log').fill(`The moon had moved, ${'far '.repeat(95)}`);
  expect(await button(phone, 'Hand it in').isDisabled()).toBe(true);
  await phone.getByLabel('Your log').pressSequentially('away');
  await expectAccessible(phone);
  await press(phone, 'Hand it in');
  await sees(host, 'Still to answer: Cadet 2.');
  answerQuestions(host, true);
  await press(host, 'Close and reveal');
  await press(host, 'The nursery');
  await press(phone, /Wait for the hatching/);
  await sees(phone, 'Hidden until the exercise closes');
  await table.play('cadet2: submit 2', 'close');
  await sees(phone, 'You were with the majority!');
  await sees(phone, 'Credited with 1 log, 1 majority vote and 2 College points.');
  expect((await bridge.call('players')).body).toEqual([
    { name: 'Ana', tallies: { collegeLogs: 1, collegeMajorities: 1, collegePoints: 2 } },
  ]);
});

test('Sector Assault: a tap selects the other fleet, orders outlast a reload, and leaving a yard asks first', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom(
    ...['game sector-assault', 'turn 3 klingon', 'holds klingon 3 4 5', 'fleet federation 0'],
    ...['fleet klingon 3 5', 'fleet klingon 2 4', 'orders K1-3 build-yard dice 1'],
  );
  const phone = await openPage(table.links.klingon, PHONE);
  const asked = answerQuestions(phone, false, true);
  await phone.getByLabel('Suggest orders').uncheck();
  await press(phone, 'system 4');
  await phone.getByRole('button', { name: '2 ships at system 4', pressed: true }).waitFor();
  await sees(phone, 'Work under way goes on.');
  await press(phone, '3 ships at system 5');
  await press(phone, 'Move to open space 4-5');
  await phone.reload();
  await sees(phone, '3 ships move to open space 4-5');
  await press(phone, 'End turn');
  await sees(phone, 'Turn 4');
  await press(phone, 'End turn');
  await sees(phone, 'The Klingon work at system 5 is lost.');
  expect(asked).toEqual(Array(2).fill('The work of building a yard at system 5 will be lost. End the turn?'));
});

test('Simple Combat: a plan outlasts a reload, and a losing volley and resolving both ask first', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom(
    'game simple-combat',
    'toss dice 1',
    'roll dice 3',
    'allocate K1 fire F1 30',
    'roll dice 6',
  );
  const phone = await openPage(table.links.federation, PHONE);
  const asked = answerQuestions(phone, false, true);
  await sees(phone, 'You: no damage');
  await phone.getByLabel('Points at').fill('50');
  await phone.reload();
  await sees(phone, 'You: Heavy cruiser 1 destroyed');
  await press(phone, 'Finish this battle for me');
  await press(phone, COMMIT);
  await sees(phone, 'A draw');
  expect(asked).toEqual([expect.stringMatching(/rest of this battle/), expect.stringMatching(/ends the game/)]);
});

test('Heavy Combat: with real dice, a person who seals before the computer is asked for their dice', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom(
    'game heavy-combat',
    'real-dice',
    'computer klingon',
    'federation: roll',
    'klingon: roll',
    'pause',
  );
  const phone = await openPage(table.links.federation, PHONE);
  await phone.getByLabel('aft disruptor', { exact: true }).uncheck();
  await phone.reload();
  await sees(phone, '1 weapon at');
  await press(phone, 'Advised');
  await table.play('resume');
  await press(phone, 'Fire!');
  await press(phone, 'Roll for your weapons');
  await sees(phone, 'Roll a d6 for the Federation fore disruptor (1 of 2).');
  await rollRealDice(phone, 1, 2);
  await sees(phone, 'Federation fire: fore disruptor 4 (d6 1), aft disruptor 8 (d6 2)');
});

test('Command College: a long log outlasts a new tab and the close of its exercise', async () => {
  const bridge = await startBridge();
  const table = await bridge.tableFrom('game command-college', 'post log 6');
  const first = await openPage(table.links.cadet1, PHONE);
  const log = `The moon had moved. ${'It was very far. '.repeat(500)}`;
  await first.getByLabel('Your log').fill(log.repeat(2));
  await sees(first, 'too long to hand in');
  await first.getByLabel('Your log').fill(log);
  const second = await first.context().newPage();
  await first.close();
  await second.goto(table.links.cadet1);
  await table.play('close');
  await sees(second, 'Not handed in');
  expect(await second.getByLabel('Your log').inputValue()).toBe(log);
  await table.play('post log 6');
  await press(second, 'Hand it in');
  await sees(second, 'Hidden until the exercise closes');
  expect(await second.getByText('Not handed in').count()).toBe(0);
});

test('Players: merging two profiles asks first', async () => {
  const bridge = await startBridge();
  await bridge.tableFrom('game heavy-combat', 'player federation Ana', 'player klingon Anna', 'klingon: concede');
  const page = await openPage(bridge.hostLink, PHONE);
  await page.getByRole('heading').first().waitFor();
  await page.goto(`${bridge.url}/players`);
  const asked = answerQuestions(page, false, true);
  await press(page.getByRole('region', { name: 'Anna' }), 'Rename or merge');
  await page.getByLabel('New name').fill('ANA');
  await expectAccessible(page);
  await press(page, 'Merge');
  await press(page, 'Merge');
  await page
    .getByRole('region', { name: 'Ana' })
    .getByRole('row', { name: /Heavy Combat battles.* 2 0/ })
    .waitFor();
  expect(asked).toHaveLength(2);
});

test('Players: a new device sees the list straight from a link with the key', async () => {
  const bridge = await startBridge();
  await bridge.tableFrom('game heavy-combat', 'player federation Ana', 'klingon: concede');
  const page = await openPage(bridge.hostLink.replace('/#', '/players#'));
  await page.getByRole('region', { name: 'Ana' }).waitFor();
});
