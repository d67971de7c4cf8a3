import * as protocol from '../../firmware-protocol/index.ts';
import { demand, type Check } from './check.ts';
import { quote, type Examiner } from './examiner.ts';

const { BOARD_HEARTBEAT_MS, encodeCommand, GREETING_REPEAT_MS, LINE_GAP_MS, LOST_AFTER_MS, sealLine } = protocol;

export const lampsCommand = (text: string): protocol.Command => ({ type: 'lamps', frame: protocol.parseFrame(text)! });

const GOOD_LINE = encodeCommand(lampsCommand('-gggggggggg....'), 'z');

export const DAMAGED_LINES = {
  'a flipped bit': GOOD_LINE.replace('gg', 'gG'),
  'a lost byte': GOOD_LINE.replace('..', '.'),
  'a wrong check': GOOD_LINE.replace(/.\n/, (last) => (last === 'A\n' ? 'B\n' : 'A\n')),
  'a lost marker': GOOD_LINE.slice(1),
  'a lost newline': GOOD_LINE.trimEnd(),
  'bytes that are not text': '>L\x00\xff\x9c\xe2*\x80\n',
  'too many bytes': `>Lz${'g'.repeat(67)}\n`,
};

export async function demandReject(board: Examiner, line: string): Promise<void> {
  board.forget();
  board.write(line);
  const rejected = await board.unasked('reject', board.answerWaitMs);
  await board.pause(2 * LINE_GAP_MS);
  demand(!board.heard.some(({ tag }) => tag === 'z'), `It obeyed ${quote(line)}, which is damaged.`);
  const cue = line.endsWith('\n') ? 'at once' : `after ${LINE_GAP_MS} ms of silence`;
  demand(rejected, `It must send "@N-" ${cue} for ${quote(line)}, so that the bridge can send it again.`);
  demand(board.reports('reject').length === 1, `It rejected ${quote(line)} more than once.`);
}

export async function demandRefusal(board: Examiner, letter: string, payload: string, reason: string): Promise<void> {
  const refusal = await board.askRaw((tag) => sealLine('>', { letter, tag, payload }), 'refusal');
  demand(refusal.reason === reason, `It refused "${letter}" "${payload}" as "${refusal.reason}", not "${reason}".`);
}

const poll = (tag: string): string => encodeCommand({ type: 'poll' }, tag);

export const LINE_CHECKS: Check[] = [
  {
    name: 'greets on request, and stays welcomed',
    async run({ board, greeting }) {
      const again = (await board.ask({ type: 'hello' }, 'greeting')).greeting;
      demand(again.id === greeting.id, `Its identity changed from ${greeting.id} to ${again.id}.`);
      await board.poll();
    },
  },
  {
    name: 'answers every kind of frame, under every tag',
    async run({ board }) {
      for (let turn = 0; turn < protocol.TAGS.length; turn++) {
        const mood = turn < 5 ? 'tavi-'.charAt(turn) : '-';
        await board.tell(lampsCommand(`${mood}.gGxbByrRz....`));
      }
    },
  },
  {
    name: 'answers a repeated line again, and each line once',
    async run({ board }) {
      const tag = board.nextTag();
      board.forget();
      board.write(poll(tag) + poll(tag));
      await board.pause(board.answerWaitMs);
      const answers = board.heard.filter((line) => line.tag === tag).length;
      demand(answers === 2, `It gave ${answers} answers to two polls sent together with one tag.`);
    },
  },
  ...Object.entries(DAMAGED_LINES).map(([damage, line]): Check => ({
    name: `rejects a line with ${damage}`,
    async run({ board }) {
      await demandReject(board, line);
      await board.poll();
    },
  })),
  {
    name: 'starts afresh at a marker, and ignores carriage returns, empty lines and its own echo',
    async run({ board }) {
      const cases = {
        'half a line before a marker': (tag: string) => `>Lz-ggg${poll(tag)}`,
        'a carriage return': (tag: string) => poll(tag).replace('\n', '\r\n'),
        'an empty line': (tag: string) => `\n\r\n${poll(tag)}`,
        'a line that starts with "@"': (tag: string) => protocol.encodeReport({ type: 'reject' }) + poll(tag),
      };
      for (const [what, lineFor] of Object.entries(cases)) {
        await board.askRaw(lineFor, 'pegs');
        demand(board.reports('reject').length === 0, `It sent a reject for ${what}, which needs no answer.`);
      }
    },
  },
  {
    name: 'refuses an unknown letter and an impossible frame',
    async run({ board }) {
      await demandRefusal(board, 'Z', '', 'unknown');
      for (const payload of ['-ggg', '-gggggggggggggq', '?gggggggggggggg', '-ggggggggggggggg']) {
        await demandRefusal(board, 'L', payload, 'invalid');
      }
    },
  },
  {
    name: 'sends a heartbeat',
    async run({ board }) {
      await board.poll();
      board.forget();
      const beat = await board.unasked('pegs', BOARD_HEARTBEAT_MS + board.answerWaitMs);
      demand(beat, 'After 1 s with no "P" line it must send one unasked, with the tag "-".');
    },
  },
  {
    name: 'gives up a silent bridge, and greets until it is welcomed',
    async run({ board }) {
      await board.poll();
      const early = await board.unasked('greeting', LOST_AFTER_MS - 500);
      demand(!early, 'It greeted again well before 3 s of silence. If it restarted, check its power.');
      demand(await board.unasked('greeting', 1500), 'After 3 s without a good line it must greet again.');
      await board.ask(lampsCommand('-..............'), 'greeting');
      await board.ask({ type: 'poll' }, 'greeting');
      const repeated = await board.unasked('greeting', GREETING_REPEAT_MS + board.answerWaitMs);
      demand(repeated, 'Until "W" comes it must repeat its greeting every 250 ms, whatever else it hears.');
      await demandReject(board, DAMAGED_LINES['a flipped bit']);
    },
  },
];
