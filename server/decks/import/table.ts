import { clamp, times } from '../../common/public/numbers.ts';
import { listed, tidy } from '../../common/public/words.ts';
import { unguard } from '../../common/csv.ts';
import { CSV_FORMAT } from '../csv.ts';
import type { ColumnRole, Counting, ImportChoices } from '../public/choices.ts';
import { TOP_LEVEL } from '../public/limits.ts';
import type { Doubt, TableSample } from '../public/messages.ts';
import { answersOf, documentedCountings, provenCounting, type Keyed } from './answer-key.ts';
import { Columns, MAX_COLUMNS, type Role } from './columns.ts';
import { isMost, UnreadableFile, type Entry, type Found, type Reading } from './entry.ts';
import { beginsWithHeader, isCutInTwo, layoutDoubt } from './no-header.ts';
import type { Row } from './rows.ts';

export const MAX_ROWS_ABOVE_HEADER = 30;
export const ROWS_JUDGED = 200;
const ROWS_SHOWN = 5;
const COLUMNS_SHOWN = 60;
const SEVERAL = /[|;\n]|^\[|,.*,/;

const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim() !== '');
const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1;
const widest = (rows: Row[]): number => rows.reduce((most, { cells }) => Math.max(most, widthOf(cells)), 0);
export const isTitle = ({ cells }: Row): boolean => filled(cells).length === 1 && !cells.join('').trim().endsWith('?');

export const headerAmong = (rows: Row[]): Row | undefined =>
  rows.slice(0, MAX_ROWS_ABOVE_HEADER).find(({ cells }) => new Columns(cells).areHeader);

/** Question, answer, then wrong answers, after any columns that are empty throughout. */
function usualRoles(rows: Row[]): ColumnRole[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.indexOf(filled(cells)[0]!)), MAX_COLUMNS);
  const roleAt = (at: number): ColumnRole => (at < 0 ? 'skip' : ((['question', 'answer'] as const)[at] ?? 'wrong'));
  return times(clamp(widest(rows), margin + 2, MAX_COLUMNS), (at) => roleAt(at - margin));
}

/** The rows of a sheet or a delimited file, or the items of a JSON list under their keys. */
class Table {
  readonly #rows: Row[];
  readonly #choices: ImportChoices;
  readonly #isJson: boolean;
  readonly #header?: Row;
  /** A first row that reads as a header, though not as one that we know. */
  readonly #strangeHeader?: Row;
  readonly #body: Row[];
  readonly #columns: Columns;

  constructor(rows: Row[], choices: ImportChoices, keys?: Row) {
    const { columns, firstLine } = choices;
    this.#rows = rows;
    this.#choices = choices;
    this.#isJson = keys !== undefined;
    const header = (this.#header = keys ?? headerAmong(rows.filter(({ line }) => line < (firstLine ?? Infinity))));
    const isFirst = (row: Row): boolean =>
      firstLine ? row.line >= firstLine : header ? row.line > header.line : !isTitle(row);
    const first = keys ? 0 : rows.findIndex(isFirst);
    this.#body = first < 0 ? [] : rows.slice(first);
    this.#columns = new Columns(header?.cells ?? [], columns ?? (header ? undefined : usualRoles(this.#body)));
    const [asked = 0] = this.#columns.of('question');
    if (!header && !firstLine && beginsWithHeader(this.#body.slice(0, ROWS_JUDGED), asked))
      this.#strangeHeader = this.#body.shift();
    if (Number(this.#agreed('version')) > CSV_FORMAT)
      throw new UnreadableFile('A newer Pegbridge wrote this deck. Upgrade to read it.', header!.line);
  }

  reading(format: string): Reading {
    const reading = { format: this.#isKahoot ? 'Kahoot' : format, table: this.#sample(), entries: [] };
    if (this.#body.length === 0 && !this.#strangeHeader) return reading;
    const doubted = (choice: Doubt['choice'], message: string): Reading => {
      const { line } = this.#header ?? this.#strangeHeader ?? this.#body[0] ?? { line: 1 };
      return { ...reading, doubt: { choice, line, message } };
    };
    const columnDoubt = this.#missingColumn() ?? (this.#choices.columns ? undefined : this.#unsureColumn());
    if (columnDoubt) return doubted('columns', columnDoubt);
    const countings = this.#countings();
    if (typeof countings === 'string') return doubted('key', countings);
    const about = { name: this.#given('name')[0], source: this.#agreed('source'), licence: this.#agreed('licence') };
    return { ...reading, about, entries: this.#entries(countings) };
  }

  get #isKahoot(): boolean {
    return this.#columns.has('seconds') && this.#columns.has('option');
  }

  #all({ cells }: Row, role: Role | undefined): string[] {
    const texts = this.#columns.of(role).map((column) => cells[column]?.trim() ?? '');
    return this.#columns.has('version') ? texts.map(unguard) : texts;
  }

  #one(row: Row, role: Role): string {
    return this.#all(row, role).find(Boolean) ?? '';
  }

  #given(role: Role): string[] {
    return this.#columns.has(role) ? [...new Set(filled(this.#body.map((row) => this.#one(row, role))))] : [];
  }

  /** A source that differs from row to row is each question's, and says nothing certain of the deck. */
  #agreed(role: Role): string | undefined {
    const given = this.#given(role);
    return given.length === 1 ? given[0] : undefined;
  }

  #keyed(row: Row): Keyed {
    // The items of a JSON list may differ in their keys, and each one's options are counted among its own.
    const isThere = (_: string, at: number): boolean =>
      !this.#isJson || Boolean(row.cells[this.#columns.of('option')[at]!]);
    return { line: row.line, key: this.#one(row, 'answer'), options: this.#all(row, 'option').filter(isThere) };
  }

  #headings(places: number[]): string {
    return listed(places.slice(0, 5).map((at) => `"${this.#header?.cells[at]?.slice(0, 40) ?? at + 1}"`));
  }

  #sample(): TableSample {
    const heading = this.#header ?? this.#strangeHeader;
    const rows = [...(heading ? [heading] : []), ...this.#body.slice(0, ROWS_SHOWN)];
    const width = Math.min(COLUMNS_SHOWN, Math.max(widest(rows), widest(this.#body)));
    const shown = (cells: string[]): string[] => cells.slice(0, width).map((cell) => tidy(cell.slice(0, 100)));
    return {
      rows: rows.map(({ line, cells }) => ({ line, cells: shown(cells), isHeader: cells === heading?.cells })),
      columns: this.#columns.asChoices(width),
      firstLine: this.#isJson ? undefined : (this.#body[0]?.line ?? this.#choices.firstLine),
    };
  }

  #missingColumn(): string | undefined {
    if (!this.#columns.has('question'))
      return this.#choices.columns ? 'No column is chosen as the question.' : 'No column is headed "question".';
    if (this.#columns.has('answer')) return undefined;
    return this.#columns.has('option') ? 'No column says which option is right.' : 'No column gives the answer.';
  }

  #unsureColumn(): string | undefined {
    if (this.#strangeHeader) return 'This line looks like a header, but its headings are not known.';
    const rows = this.#body.filter(({ fault }) => !fault).slice(0, ROWS_JUDGED);
    if (this.#header) return this.#unsureHeading(rows);
    const [margin] = this.#columns.of('question');
    const trimmed = rows.map(({ cells }) => cells.slice(margin, Math.min(COLUMNS_SHOWN, widthOf(cells))).map(tidy));
    const whole = trimmed.filter(({ length }) => length > 1);
    const doubt = whole.length > 0 ? layoutDoubt(whole, this.#choices.swap === true) : undefined;
    return doubt && `There is no header, and ${doubt}.`;
  }

  #unsureHeading(rows: Row[]): string | undefined {
    const columns = this.#columns;
    for (const role of columns.has('option') ? (['question'] as const) : (['question', 'answer'] as const))
      if (rows.some((row) => filled(this.#all(row, role)).length > 1))
        return `${this.#headings(columns.of(role))} could each be the ${role}.`;
    const wrongs = filled(rows.map((row) => this.#one(row, 'wrong')));
    if (!this.#isJson && columns.of('wrong').length === 1 && isMost(wrongs, (cell) => SEVERAL.test(cell)))
      return `${this.#headings(columns.of('wrong'))} seems to hold several answers in one cell. Give each a column.`;
    if (columns.of('option').length === 1 && isMost(rows, (row) => SEVERAL.test(this.#one(row, 'option'))))
      return `${this.#headings(columns.of('option'))} seems to hold several options in one cell. Give each a column.`;
    if (columns.has('option') || columns.has('wrong')) return undefined;
    // With no options in sight, they may be hiding under headings that we do not know.
    const unknown = columns.of(undefined).filter((at) => rows.some(({ cells }) => cells[at]?.trim()));
    const areKeys = isMost(rows, (row) => /^[a-h\d]$/i.test(this.#one(row, 'answer')));
    return unknown.length > (areKeys ? 0 : 1) ? `It is not known what ${this.#headings(unknown)} may hold.` : undefined;
  }

  #countings(): Counting[] | string {
    if (this.#choices.key) return [this.#choices.key];
    if (this.#isKahoot) return ['from-1', 'letter'];
    if (!this.#columns.has('option')) return [];
    const rows = this.#body.filter((row) => !this.#isUnused(row)).map((row) => this.#keyed(row));
    const keyed = rows.filter(({ key, options }) => key !== '' && options.some(Boolean));
    if (keyed.length === 0) return [];
    const { countFromOne, isAnswerFirst } = this.#columns;
    return countFromOne && !this.#isJson ? documentedCountings(keyed, isAnswerFirst) : provenCounting(keyed);
  }

  /** Templates number their unused rows, lists that were joined repeat their header, and Markdown rules it off. */
  #isUnused(row: Row): boolean {
    if (!this.#header || this.#isJson) return false;
    if (this.#one(row, 'question') === '') return this.#isKahoot || this.#one(row, 'answer') === '';
    return row.cells.every((cell, at) => cell === this.#header!.cells[at]);
  }

  /** A card that has all its nine questions lists them in order of warp. */
  #levelsByCard(): Map<Row, number> {
    const cards = new Map<string, Row[]>();
    for (const row of this.#columns.has('card') ? this.#body : []) {
      const card = this.#one(row, 'card');
      if (card) (cards.get(card) ?? cards.set(card, []).get(card)!).push(row);
    }
    const whole = [...cards.values()].filter((rows) => rows.length === TOP_LEVEL);
    return new Map(whole.flatMap((rows) => rows.map((row, index) => [row, index + 1] as const)));
  }

  *#entries(countings: Counting[]): Iterable<Entry> {
    if (this.#strangeHeader) yield { line: this.#strangeHeader.line, found: 'This line was taken for a header.' };
    for (const { line, cells } of this.#isJson || this.#choices.firstLine ? [] : this.#rows) {
      if (line >= (this.#header?.line ?? 0)) break;
      if (cells[0]!.endsWith('?') && filled(cells).length > 1)
        yield { line, found: 'This row stands above the header.' };
    }
    const levels = this.#levelsByCard();
    for (const row of this.#body)
      if (!this.#isUnused(row))
        yield { line: row.line, found: row.fault ?? this.#question(row, countings, levels.get(row)) };
  }

  #isCut({ cells }: Row): boolean {
    if (this.#header) return widthOf(cells) > this.#header.cells.length;
    return !this.#choices.columns && isCutInTwo(cells.slice(this.#columns.of('question')[0], widthOf(cells)));
  }

  #question(row: Row, countings: Counting[], level: number | undefined): Found {
    if (this.#isCut(row))
      return 'This row has a cell too many. Put quotation marks around text that holds the separator.';
    if (this.#columns.has('option') && /^(grand )?total:?$/i.test(this.#one(row, 'question')))
      return "This row is a spreadsheet's total, not a question.";
    const answers = answersOf(this.#keyed(row), countings);
    if (typeof answers === 'string') return answers;
    return {
      text: this.#one(row, 'question'),
      answer: answers.answer,
      wrong: filled([...answers.wrong, ...this.#all(row, 'wrong')]),
      accept: filled([...(answers.accept ?? []), ...this.#all(row, 'accept')]),
      category: this.#one(row, 'category'),
      difficulty: this.#one(row, 'difficulty'),
      level,
    };
  }
}

/** `keys` stands in for the header of a JSON list. */
export const readTable = (rows: Row[], format: string, choices: ImportChoices, keys?: Row): Reading =>
  new Table(rows, choices, keys).reading(format);
