import { LARGEST_TEXT, SOFT_KEYS, type Sound } from '../../firmware-protocol/index.ts';
import { demand, type Check } from './check.ts';
import { acknowledgeDial, nextPress } from './input-checks.ts';
import { demandRefusal } from './line-checks.ts';

/** A character display may take this long to draw every row. */
const DRAW_MS = 600;
const TWO_NOTES: Sound = {
  cue: 'right',
  notes: [
    [69, 2],
    [0, 1],
    [81, 2],
  ],
};
const TUNE_MS = 400;
/** Long enough for a rig to let go of one key before it presses the next. */
const RELEASE_MS = 100;

/** For the display, the buzzer and the soft keys. Most boards have none, so a board is told only of those that it has. */
export const PART_CHECKS: (Check & Required<Pick<Check, 'part'>>)[] = [
  {
    name: 'takes rows of text, even those that do not fit, and refuses a bad one',
    part: 'display',
    async run({ board }) {
      for (let row = 0; row < LARGEST_TEXT.rows; row++) {
        await board.tell({ type: 'text', row, text: `Row ${row} `.padEnd(LARGEST_TEXT.columns, '.') });
        await board.tell({ type: 'text', row, text: '' });
      }
      for (const payload of ['', '8', `0${'.'.repeat(LARGEST_TEXT.columns + 1)}`])
        await demandRefusal(board, 'D', payload, 'invalid');
    },
  },
  {
    name: 'shows each row whole, and leaves nothing of a longer one',
    part: 'display',
    async runWithRig({ board, greeting }, rig) {
      const { columns, rows } = greeting.textSize!;
      const long = 'Warp 9, heading 045: '.repeat(2).slice(0, LARGEST_TEXT.columns);
      for (let row = 0; row < rows; row++) await board.tell({ type: 'text', row, text: long });
      await board.tell({ type: 'text', row: 0, text: 'Your turn' });
      await board.pause(DRAW_MS);
      const wanted = Array.from({ length: rows }, (_, row) => (row ? long.slice(0, columns).trimEnd() : 'Your turn'));
      const shown = rig.text?.().map((row) => row.trimEnd());
      demand(shown, 'The rig has no "text" function to read the display with.');
      demand(shown.join('|') === wanted.join('|'), `It showed "${shown.join('|')}" for "${wanted.join('|')}".`);
    },
  },
  {
    name: 'takes a sound, even with a cue that it does not know, and refuses a bad one',
    part: 'sound',
    async run({ board }) {
      await board.tell({ type: 'sound', number: 1, sound: TWO_NOTES });
      await board.tell({ type: 'sound', number: 2, sound: { notes: [] } });
      for (const payload of ['03', '03r45', '03r450', '03r801', `03r${'451'.repeat(13)}`])
        await demandRefusal(board, 'B', payload, 'invalid');
    },
  },
  {
    name: 'plays a sound once, however often its line comes',
    part: 'sound',
    async runWithRig({ board }, rig) {
      demand(rig.pitches, 'The rig has no "pitches" function to hear the buzzer with.');
      const before = rig.pitches().length;
      for (let repeat = 0; repeat < 2; repeat++) {
        await board.tell({ type: 'sound', number: 7, sound: TWO_NOTES });
        await board.pause(TUNE_MS);
      }
      const heard = rig.pitches().slice(before).join(' ');
      demand(heard === '69 81', `For the notes 69 and 81, sent twice under one number, it played "${heard}".`);
    },
  },
  {
    name: 'reports each soft key',
    part: 'softKeys',
    async runWithRig({ board }, rig) {
      await acknowledgeDial(board);
      for (const key of SOFT_KEYS) {
        rig.press(key);
        await board.tell({ type: 'helm-ack', number: await nextPress(board, key) });
        await board.pause(RELEASE_MS);
        board.forget();
      }
    },
  },
];
