import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { Question } from '../../engine/public/deck.ts';
import { withoutFences } from '../../common/public/json.ts';
import { MAX_NAME_LENGTH } from '../../common/public/limits.ts';
import type { Outcome } from '../../common/public/outcome.ts';
import { tidy } from '../../common/public/words.ts';
import { encodingOf, readText } from '../../common/read-text.ts';
import type { ImportChoices } from '../public/choices.ts';
import { MAX_CREDIT_LENGTH, MAX_QUESTIONS } from '../public/limits.ts';
import type { FileFacts, Problem } from '../public/messages.ts';
import { badQuestion, checkQuestion, questionCount } from '../public/question.ts';
import { looksLikeAiken, readAiken } from './aiken.ts';
import { headerDelimiter, readDelimited } from './delimited.ts';
import { levelOf, UnreadableFile, type Found, type Reading } from './entry.ts';
import { looksLikeAnki, readAnki, readQuizlet, typed } from './flashcards.ts';
import { looksLikeGift, readGift } from './gift.ts';
import { looksLikeJson, readJson } from './json.ts';
import { looksLikeOpenTriviaQa, readOpenTriviaQa } from './open-trivia-qa.ts';

/** A file with no usable question has at least one problem. */
export interface ImportedDeck extends FileFacts {
  questions: Question[];
  problems: Problem[];
}

const MAX_LINE_LENGTH = 500_000;

/** Takes out a terminal's escapes whole, where `tidy` alone would leave the `[31m` of a colour. */
const plain = (text: string): string => (text.includes('\x1b') ? stripVTControlCharacters(text) : text);

/** Lists that were joined may mix UTF-8 into a code page. Its letters are marked unreadable, so that they are reported. */
function withStrayUtf8Marked(text: string, bytes: Uint8Array): string {
  const saved = Buffer.from(bytes).toString('latin1').split('\n');
  const marked = (line: string, at: number): string =>
    line.replace(isUtf8(Buffer.from(saved[at] ?? '', 'latin1')) ? /\P{ASCII}/gu : /[\x80-\x9f]/g, '\ufffd');
  return text.split('\n').map(marked).join('\n');
}

function textOf(bytes: Uint8Array, encoding: string | undefined): string {
  const decoded = readText(bytes, encoding);
  const text = encoding?.startsWith('windows') ? withStrayUtf8Marked(decoded, bytes) : decoded;
  const lineEnd = text.includes('\n') ? '\r\n' : '\r';
  return withoutFences(plain(text).replaceAll(lineEnd, '\n'));
}

function readTextFile(text: string, choices: ImportChoices): Reading {
  if (/^(%PDF|\{\\rtf)/.test(text) || text.slice(0, 16).includes('\0'))
    throw new UnreadableFile('This is not text or an .xlsx workbook. Save it as .xlsx or CSV, with no password.');
  const { separator, rowSeparator, columns } = choices;
  if (rowSeparator || (separator && !columns)) return readQuizlet(text, choices);
  if (looksLikeJson(text)) return readJson(text, choices);
  const lines = text.split('\n');
  const tooLong = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (tooLong >= 0) throw new UnreadableFile(`The limit is ${MAX_LINE_LENGTH} characters a line.`, tooLong + 1);
  if (looksLikeAnki(lines)) return readAnki(lines);
  const delimiter = separator ? typed(separator) : headerDelimiter(lines);
  if (delimiter) return readDelimited(lines, choices, delimiter);
  if (looksLikeOpenTriviaQa(text)) return readOpenTriviaQa(text);
  if (looksLikeAiken(text)) return readAiken(text);
  return looksLikeGift(text) ? readGift(text) : readDelimited(lines, choices);
}

function checked(found: Found, swap = false): Outcome<Question> {
  if (typeof found === 'string') return badQuestion(found);
  const [text, answer, category] = [plain(found.text), plain(found.answer), plain(found.category ?? '')];
  const [wrong, accept] = [found.wrong.map(plain), found.accept?.map(plain)];
  const level = levelOf(found);
  if (swap && wrong.length === 0) return checkQuestion({ text: answer, answer: text, category, level });
  return checkQuestion({ text, answer, wrong, accept, category, level });
}

function collect({ about = {}, entries, ...facts }: Reading, { swap }: ImportChoices): ImportedDeck {
  if (facts.doubt) {
    const { line, choice } = facts.doubt;
    const message = tidy(facts.doubt.message);
    return { ...facts, doubt: { line, choice, message }, about: {}, questions: [], problems: [{ line, message }] };
  }
  const questions: Question[] = [];
  const problems: Problem[] = [];
  for (const { line, sheet, found } of entries) {
    const question = checked(found, swap);
    if (question.ok) questions.push(question.value);
    else problems.push({ line, message: tidy((sheet ? `Sheet "${sheet}": ` : '') + question.reason) });
    if (questions.length + problems.length > MAX_QUESTIONS)
      throw new UnreadableFile(`The limit is ${questionCount(MAX_QUESTIONS)} a deck. Split the file.`);
  }
  if (questions.length + problems.length === 0)
    throw new UnreadableFile('There are no questions here. The simplest deck has a line for each: question,answer');

  const cut = (text = '', length = MAX_CREDIT_LENGTH): string | undefined =>
    tidy(plain(text)).slice(0, length) || undefined;
  const credit = { name: cut(about.name, MAX_NAME_LENGTH), source: cut(about.source), licence: cut(about.licence) };
  return { ...facts, about: credit, questions, problems };
}

/** Tells the format from the content, keeps the good questions, and gives the line of each bad one. */
export async function readDeck(bytes: Uint8Array, choices: ImportChoices = {}): Promise<ImportedDeck> {
  const isZip = Buffer.from('PK\x03\x04').equals(bytes.subarray(0, 4));
  const taken = isZip ? undefined : (choices.encoding ?? encodingOf(bytes));
  const encoding = /^(ascii|utf)/.test(taken ?? 'utf') ? undefined : taken;
  try {
    const reading = isZip
      ? await (await import('./workbook.ts')).readWorkbook(bytes, choices)
      : readTextFile(textOf(bytes, taken), choices);
    return { ...collect(reading, choices), encoding };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const problems = [{ line: error.line, message: error.message }];
    return { format: 'Unknown', about: {}, encoding, questions: [], problems };
  }
}
