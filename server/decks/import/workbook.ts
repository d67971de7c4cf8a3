import { unzipSync, type UnzipFileInfo } from 'fflate';
import { dateToSerial, readXlsx, type CellValue, type Sheet, type Workbook } from 'hucre';
import { format } from 'numfmt';
import { sum } from '../../common/public/numbers.ts';
import type { ImportChoices } from '../public/choices.ts';
import { MAX_UNPACKED_MB } from '../public/limits.ts';
import { UnreadableFile, type Entry, type Reading } from './entry.ts';
import { isEmptyRow, type Row } from './rows.ts';
import { headerAmong, readTable } from './table.ts';

const MAX_UNPACKED_BYTES = MAX_UNPACKED_MB * 1024 * 1024;
const TOO_LARGE = `This workbook is too large: the limit is ${MAX_UNPACKED_MB} MB unpacked.`;
const DAMAGED =
  'This workbook is damaged or cut short, or has cells very far from the rest. Copy the questions to a new one.';

/** Unpacked bytes lie outside the worker's capped heap, so the sizes in the zip's directory are checked first. */
function checkedParts(zip: Uint8Array): UnzipFileInfo[] {
  const parts: UnzipFileInfo[] = [];
  unzipSync(zip, { filter: (part) => !parts.push(part) });
  if (parts.some(({ name }) => name.startsWith('collection.anki')))
    throw new UnreadableFile('This is an Anki package. In Anki, export it as "Notes in Plain Text".');
  if (!parts.some(({ name }) => name === 'xl/workbook.xml'))
    throw new UnreadableFile('This is a zip, but not an Excel workbook. Unpack it, or save it as .xlsx or CSV.');
  if (sum(parts.map((part) => part.originalSize)) > MAX_UNPACKED_BYTES) throw new UnreadableFile(TOO_LARGE);
  // The reader holds each part to the size that it declares, but takes a size of 0 to mean any.
  if (parts.some(({ name, originalSize }) => originalSize === 0 && !name.endsWith('/')))
    throw new UnreadableFile(DAMAGED);
  return parts;
}

/** The reader takes a chart on a sheet of its own for a worksheet that is missing, and has to be told to pass it by. */
async function readSheets(zip: Uint8Array, chartCount: number, charts: string[] = []): Promise<Workbook> {
  try {
    return await readXlsx(zip, {
      readStyles: true,
      range: 'A1:ZZ1048576',
      sheets: ({ name }) => !charts.includes(name),
    });
  } catch (error) {
    const chart = /missing worksheet file for sheet "(.*)"/.exec(String(error))?.[1];
    if (chart === undefined || charts.length >= chartCount) throw error;
    return readSheets(zip, chartCount, [...charts, chart]);
  }
}

function shownText(value: CellValue, numberFormat = 'General'): string {
  if (value === null || typeof value === 'string') return value ?? '';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  const number = value instanceof Date ? dateToSerial(value) : value;
  // A number beyond the calendar, in a date's format, shows no value in Excel either.
  if (Number.isNaN(number)) return '';
  // With no format, the column's width decides what shows. The 15 digits of a wide one hide the error in 0.1 + 0.2.
  return /^general$/i.test(numberFormat) ? String(Number(number.toPrecision(15))) : format(numberFormat, number);
}

function rowsOf({ rows, cells }: Sheet): Row[] {
  return rows.flatMap((values, index) => {
    if (values.every((value) => value === null)) return [];
    const texts = values.map((value, column) => shownText(value, cells?.get(`${index},${column}`)?.style?.numFmt));
    const row = { line: index + 1, cells: texts };
    return isEmptyRow(row) ? [] : [row];
  });
}

async function sheetsIn(zip: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    const charts = checkedParts(zip).filter(({ name }) => name.startsWith('xl/chartsheets/sheet'));
    const workbook = await readSheets(zip, charts.length);
    const sheets = workbook.sheets.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }));
    // A text is stored once, however many cells show it.
    const texts = sheets.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
    if (sum(texts.map((text) => text.length)) > MAX_UNPACKED_BYTES) throw new UnreadableFile(TOO_LARGE);
    return sheets;
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(DAMAGED);
  }
}

/**
 * Reads every sheet that has a header; if none has, the first that has anything. A line is a sheet's row number.
 * The first of them is the one that a person is shown, so their columns hold for it and for those headed like it.
 */
export async function readWorkbook(zip: Uint8Array, choices: ImportChoices): Promise<Reading> {
  const sheets = (await sheetsIn(zip))
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ ...sheet, header: headerAmong(sheet.rows)?.cells.join() }));
  const main = sheets.find(({ header }) => header) ?? sheets[0];
  const format = 'Excel workbook';
  if (!main) return { format, entries: [] };
  const reading = readTable(main.rows, format, choices);

  function entriesOf(sheet: (typeof sheets)[number]): Iterable<Entry> {
    const { rows, header } = sheet;
    if (sheet === main) return reading.entries;
    if (!header) {
      const isNotes = rows.every(({ cells }) => cells.filter(Boolean).length < 2);
      return isNotes ? [] : [{ line: 1, found: 'This sheet was not read. Head its columns "question" and "answer".' }];
    }
    const columns = header === main!.header ? choices.columns : undefined;
    const { doubt, entries } = readTable(rows, format, { key: choices.key, columns });
    return doubt ? [{ line: doubt.line, found: `This sheet was not read. ${doubt.message}` }] : entries;
  }
  const entries = sheets.flatMap((sheet) =>
    Array.from(entriesOf(sheet), (entry) => (sheets.length > 1 ? { ...entry, sheet: sheet.name } : entry)),
  );
  return { ...reading, entries };
}
