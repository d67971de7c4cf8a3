import { checkOf, encodeSettings, outputUses, settingsProblem, type Settings } from '../../firmware-protocol/index.ts';
import { readSettings, stagingCommands } from '../link/settings-transfer.ts';
import { demand, type Check } from './check.ts';
import type { Examiner } from './examiner.ts';
import { restart } from './greeting.ts';

function read(board: Examiner): Promise<Settings> {
  let previous: Promise<unknown> = Promise.resolve();
  return readSettings((command) => {
    const answer = previous.then(() => board.ask(command, 'chunk'));
    previous = answer;
    return answer;
  });
}

/** Gives the check that would commit them. */
async function stage(board: Examiner, settings: Settings): Promise<string> {
  const blob = encodeSettings(settings);
  for (const command of stagingCommands(blob)) await board.tell(command);
  return checkOf(blob);
}

async function store(board: Examiner, settings: Settings): Promise<void> {
  await board.tell({ type: 'commit', check: await stage(board, settings) });
}

const same = (one: Settings, other: Settings): boolean => JSON.stringify(one) === JSON.stringify(other);

// On somebody's real board, with no rig, these store nothing but what it already holds.
export const SETTINGS_CHECKS: Check[] = [
  {
    name: 'gives out sound settings, and takes them back',
    part: 'settings',
    async run({ board }) {
      const settings = await read(board);
      const problem = settingsProblem(settings);
      demand(!problem, `Its settings are unsound. ${problem}`);
      const check = await stage(board, settings);
      await board.tell({ type: 'commit', check });
      await board.tell({ type: 'commit', check });
      demand(same(await read(board), settings), 'Its settings read back differently from how they were written.');
    },
  },
  {
    name: 'refuses settings that arrived incomplete',
    part: 'settings',
    async run({ board }) {
      const settings = await read(board);
      await stage(board, settings);
      const check = checkOf(encodeSettings({ ...settings, invertPegs: !settings.invertPegs }));
      const { reason } = await board.ask({ type: 'commit', check }, 'refusal');
      demand(reason === 'mismatch', `It refused a commit with the wrong check as "${reason}", not "mismatch".`);
    },
  },
  {
    name: 'refuses settings that are out of range',
    part: 'settings',
    async runWithRig({ board }) {
      const settings = await read(board);
      const pegsOn = (...pins: number[]): Settings['pegPins'] => settings.pegPins.map((_, hole) => pins[hole] ?? null);
      const cases: Record<string, Partial<Settings>> = {
        'a current limit of 2 A': { currentLimitMa: 2000 },
        'two pegs on one pin': { pegPins: pegsOn(4, 4) },
        'a pin that no chip has': { pegPins: pegsOn(99) },
      };
      for (const [what, changes] of Object.entries(cases)) {
        const check = await stage(board, { ...settings, ...changes });
        const { reason } = await board.ask({ type: 'commit', check }, 'refusal');
        demand(reason === 'invalid', `It refused ${what} as "${reason}", not "invalid".`);
      }
      demand(same(await read(board), settings), 'Refused settings changed the ones in force.');
    },
  },
  {
    name: 'keeps new settings and a new identity through a restart',
    part: 'settings',
    async runWithRig({ board, greeting }, rig) {
      const before = await read(board);
      const changed = { ...before, name: 'Pont de l’Étoile', pegDebounceMs: 60 };
      await store(board, changed);
      await board.tell({ type: 'identity', id: 'Checked_board-1.0' });
      const { id } = await restart(board, rig);
      const after = await read(board);
      await store(board, before);
      if (greeting.id) await board.tell({ type: 'identity', id: greeting.id });
      demand(
        id === 'Checked_board-1.0',
        `After a restart its identity was ${id ?? 'blank'}, not the one it was given.`,
      );
      demand(same(after, changed), 'After a restart its settings were not the ones it was given.');
    },
  },
  {
    name: 'answers the wiring probes',
    part: 'probes',
    async run({ board, greeting: { layout } }) {
      const { levels } = await board.ask({ type: 'pins' }, 'pins');
      demand(Object.keys(levels).length > 0, 'It listed no free pin, so the wizard could learn no peg.');
      await board.ask({ type: 'light', address: 0xff, colour: 'red' }, 'refusal');
      if (!layout.settings) return;
      for (const [what, pin] of outputUses(await read(board))) {
        demand(pin === null || !(pin in levels), `It listed pin ${pin} as free, though that is ${what}.`);
      }
    },
  },
  {
    name: 'lights one physical lamp, and sees a peg on its raw pin',
    part: 'probes',
    async runWithRig({ board }, rig) {
      const { lampAddresses, pegPins, lampDriver, invertPegs } = await read(board);
      const [address = null, pin = null] = [lampAddresses[5], pegPins[5]];
      if (address !== null && lampDriver !== 'none') {
        await board.tell({ type: 'light', address, colour: 'green' });
        const alone = rig.lights().every((light, hole) => light === (hole === 5 ? 'green' : 'off'));
        demand(alone, `Asked for lamp ${address} alone in green, it showed ${rig.lights().join(' ')}.`);
      }
      if (pin === null) return;
      rig.setPeg(5, true);
      await board.pause(5);
      const { levels } = await board.ask({ type: 'pins' }, 'pins');
      rig.setPeg(5, false);
      demand(levels[pin] === invertPegs, `Pin ${pin} did not change when a peg went into planet6.`);
    },
  },
];
