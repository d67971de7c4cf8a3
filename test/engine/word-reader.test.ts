import { expect, test } from 'vitest';
import { WordReader } from '../../server/engine/word-reader.ts';

function readFleet(line: string) {
  const words = new WordReader(line.split(' '));
  const fleet = { side: words.oneOf(['red', 'blue']), ships: words.number(1, 6), cloaked: words.optional('cloaked') };
  return words.isUnderstood ? fleet : undefined;
}

test('a line is understood with or without its optional word', () => {
  expect(readFleet('blue 3')).toEqual({ side: 'blue', ships: 3 });
  expect(readFleet('red 6 cloaked')).toEqual({ side: 'red', ships: 6, cloaked: 'cloaked' });
});

test.each(['green 3', 'blue', 'blue 7', 'blue 3 hidden', 'blue 3 cloaked twice'])('"%s" is not understood', (line) => {
  expect(readFleet(line)).toBeUndefined();
});
