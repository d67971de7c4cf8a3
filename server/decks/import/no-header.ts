import { times, upTo } from '../../common/public/numbers.ts';
import { isMost } from './entry.ts';
import type { Row } from './rows.ts';

// A table with no header is read as question, answer, wrong answers. These are the signs that it is something else.

/** Whether a text is plainly a question, by its punctuation or its blank. */
export const asks = (text = ''): boolean => /[?？؟¿]|___|[:;…=]\s*$/.test(text);

const wordCount = (text = ''): number => text.trim().split(/\s+/, 9).length;

const NUMBER = /^\W?\d[\d.,]*\W?$/;
const KINDS = [NUMBER, /^[a-h][.)]?$/i, /^(true|false|yes|no)$/i, /^(easy|medium|hard)$/i, /^https?:/];
const kindOf = (cell: string): number => KINDS.findIndex((kind) => kind.test(cell));

// Nothing in its shape shows that a list of terms has a header, so the usual words are known in many languages.
const HEADING_WORDS = new Set(
  `question questions answer answers frage antwort pregunta respuesta réponse domanda risposta vraag antwoord opgave
  aufgabe pergunta resposta pytanie otázka fråga spørsmål spørgsmål kysymys kérdés soru вопрос питання ερώτηση 問題 问题 質問 질문`.split(
    /\s+/,
  ),
);

// Any of these could be a flashcard's side, but hardly two on the first card.
const LABEL =
  /^(word|meaning|translation|description|name|country|state|capital|city|element|symbol|english|french|german|spanish|italian|latin|japanese|chinese)s?$/i;

const isHeading = (cell: string): boolean =>
  wordCount(cell) < 5 &&
  cell
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => HEADING_WORDS.has(word));

/** Whether the first row is unlike the questions below it, whose text is in column `at`. */
export function beginsWithHeader([first, ...rest]: Row[], at: number): boolean {
  const cells = first?.cells.map((cell) => cell.trim()) ?? [];
  if (cells.some((cell) => asks(cell.replace(/:$/, '')))) return false;
  if (cells.some(isHeading) || cells.filter((cell) => LABEL.test(cell)).length > 1) return true;
  if (wordCount(cells[at]) > 2) return false;
  const standsOverNumbers = (cell: string, column: number): boolean =>
    !NUMBER.test(cell) && rest.length > 1 && rest.every((row) => NUMBER.test(row.cells[column]?.trim() ?? ''));
  return isMost(rest, (row) => asks(row.cells[at]) || wordCount(row.cells[at]) > 3) || cells.some(standsOverNumbers);
}

function questionDoubt(rows: string[][], width: number): string | undefined {
  const askedIn = (column: number): number => rows.filter((cells) => asks(cells[column])).length;
  const counts = times(width, askedIn);
  const likeliest = counts.indexOf(Math.max(...counts));
  if (likeliest > 0 && counts[likeliest]! * 2 >= rows.length)
    return `column ${likeliest + 1} seems to hold the questions`;
  if (
    rows.length > 1 &&
    rows.every(([cell], at) => NUMBER.test(cell!) && parseInt(cell!) === parseInt(rows[0]![0]!) + at)
  )
    return 'the first column seems to number the rows';
  // Two columns may be flashcards, whose fronts are single words.
  const isQuestion = ([text = '', ...answers]: string[]): boolean =>
    answers.length < 2 ||
    asks(text) ||
    (/[\s+*/×÷]/.test(text) && answers.every((cell) => wordCount(cell) <= wordCount(text) + 1));
  return isMost(rows, isQuestion) ? undefined : 'the first column does not read as questions';
}

function isNoWrongAnswer([, answer = '', ...others]: string[], at: number): boolean {
  const cell = others[at]!;
  const answerIsKey = /^[a-h]$/i.test(answer) || (/^\d$/.test(answer) && others.every((other) => !NUMBER.test(other)));
  const isOdd = kindOf(cell) !== kindOf(answer) && (kindOf(cell) >= 0 || answerIsKey);
  return isOdd || cell === answer || cell.length > 30 + 3 * answer.length;
}

function answerDoubt(rows: string[][], width: number): string | undefined {
  const choices = rows.filter((cells) => cells.length > 2);
  if (isMost(choices, (cells) => cells.slice(1).some((cell) => /^[*+✓✔]\D|\*$|\((correct|right)\)$/i.test(cell))))
    return 'the right answers seem to be marked in place';
  if (isMost(choices, (cells) => new Set(cells).size < cells.length))
    return 'one column seems to repeat the right option';
  const endsInKey = (cells: string[]): boolean =>
    /^\d$/.test(cells.at(-1)!) && Number(cells.at(-1)) <= cells.length - 2;
  if (choices.length > 1 && width > 3 && choices.every(endsInKey)) return 'the last column may give the right option';
  const columns = times(width - 2, (at) => choices.filter((cells) => cells[at + 2]));
  const odd = columns.findIndex(
    (held, at) => held.length * 2 > choices.length && isMost(held, (cells) => isNoWrongAnswer(cells, at)),
  );
  if (odd >= 0) return `column ${odd + 3} does not look like a wrong answer to column 2`;

  // A category comes round again and again, while the answers beside it do not.
  const variety = (column: number): number => new Set(choices.map((cells) => cells[column]).filter(Boolean)).size;
  const repeats = (column: number): boolean => variety(column) * 2 <= choices.filter((cells) => cells[column]).length;
  const repeating = upTo(width - 1).filter(repeats);
  const [only = 0] = repeating;
  if (choices.length > 2 && repeating.length === 1 && only > 1 && (width === 3 || variety(only) > 1))
    return `column ${only + 1} repeats itself as a category would`;
  return undefined;
}

/** Why these rows, with no empty cells before or after, may not be a question, its answer and wrong answers. */
export function layoutDoubt(rows: string[][], swapped: boolean): string | undefined {
  const width = Math.max(...rows.map(({ length }) => length));
  if (swapped && width === 2) return undefined;
  return questionDoubt(rows, width) ?? answerDoubt(rows, width);
}

/** Whether a separator inside the question or the answer, with no quotation marks, seems to have cut it in two. */
export function isCutInTwo([text = '', answer = '', ...wrong]: string[]): boolean {
  if (!asks(text) && wrong.length > 0 && [answer, ...wrong].some((cell) => /^ .*\?$/.test(cell))) return true;
  return !answer.startsWith(' ') && wrong.length === 1 && /^( \S|000$)/.test(wrong[0]!);
}
