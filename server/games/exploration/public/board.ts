import { coordinate, SECTOR_SIZE, type Coordinate } from './coordinate.ts';
import { BOARD_SIZE, STANDARD_PROFILE, type BoardProfile, type Picture, type SectorLayout } from './profile.ts';

/** A place on the 52 by 52 grid: `y * 52 + x`, counted from the top left. */
export type Cell = number;

export const CELL_COUNT = BOARD_SIZE * BOARD_SIZE;
export const SECTOR_COUNTS = [1, 2, 4] as const;
export const SMALLEST_SIZE = 5;
export const HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315] as const;
export type Heading = (typeof HEADINGS)[number];
export type SectorCount = (typeof SECTOR_COUNTS)[number];

/** The part of the board that a game uses: `size` rows and columns of the first `sectors` sectors. */
export interface BoardSpec {
  sectors: SectorCount;
  size: number;
  /** Left out for the standard board. */
  profile?: BoardProfile;
}

const EAST = [0, 1, 1, 1, 0, -1, -1, -1];
const SOUTH = [-1, -1, 0, 1, 1, 1, 0, -1];

export const xOf = (cell: Cell): number => cell % BOARD_SIZE;
export const yOf = (cell: Cell): number => Math.floor(cell / BOARD_SIZE);
export const cellAt = (x: number, y: number): Cell => y * BOARD_SIZE + x;
export const onGrid = (x: number, y: number): boolean => x >= 0 && x < BOARD_SIZE && y >= 0 && y < BOARD_SIZE;
/** In cells, a diagonal step counting as one. */
export const distance = (a: Cell, b: Cell): number => Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
export const headingText = (heading: number): string => String(heading).padStart(3, '0');
/** What one step on a heading adds to a cell. */
export const strideOf = (heading: Heading): number => cellAt(EAST[heading / 45]!, SOUTH[heading / 45]!);
export const STRIDES = HEADINGS.map(strideOf);

function placeOf({ corner, rows, columns }: SectorLayout, row: number, column: number): Cell {
  const along = (count: number, direction: string, beforeCentre: boolean): number => {
    const out = direction === 'outward' ? count : SECTOR_SIZE + 1 - count;
    return beforeCentre ? SECTOR_SIZE - out : SECTOR_SIZE - 1 + out;
  };
  return cellAt(along(column, columns, corner.endsWith('left')), along(row, rows, corner.startsWith('top')));
}

function offsetsOf(picture: Picture): [number, number][] {
  const middle = (picture.length - 1) / 2;
  return picture.flatMap((row, y) =>
    [...row].flatMap((mark, x): [number, number][] => (mark === 'x' ? [[x - middle, y - middle]] : [])),
  );
}

/** The geometry of one game. Get it from `boardOf`. */
export class Board {
  /** Every cell that a ship can be on. */
  readonly cells: Cell[] = [];
  readonly base: Cell[] = [];
  readonly ports: Cell[] = [];
  /** The smallest rectangle that holds the cells in play. */
  readonly bounds: { x: number; y: number; width: number; height: number };
  readonly profile: BoardProfile;
  readonly #names = new Array<Coordinate>(CELL_COUNT);
  readonly #places = new Map<Coordinate, Cell>();
  readonly #open = new Uint8Array(CELL_COUNT);
  readonly #zone: Uint8Array;
  readonly #reach = new Uint8Array(CELL_COUNT * HEADINGS.length);
  readonly #sensors: [number, number][][];

  constructor({ sectors, size, profile = STANDARD_PROFILE }: BoardSpec) {
    this.profile = profile;
    this.#zone = Uint8Array.from(profile.zone.join(''), (mark) => (mark === 'x' ? 1 : 0));
    this.#sensors = [offsetsOf(profile.sensors.straight), offsetsOf(profile.sensors.diagonal)];
    profile.layout.forEach((layout, index) => this.#laySector(index + 1, layout, index < sectors ? size : 0));
    for (const heading of HEADINGS) this.#measure(heading);
    const [xs, ys] = [this.cells.map(xOf), this.cells.map(yOf)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    this.bounds = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
  }

  cell(at: Coordinate): Cell {
    return this.#places.get(at)!;
  }

  name(cell: Cell): Coordinate {
    return this.#names[cell]!;
  }

  /** In play, and outside the base. */
  isOpen(cell: Cell): boolean {
    return this.#open[cell] === 1;
  }

  inZone(cell: Cell): boolean {
    return this.#zone[cell] === 1;
  }

  isPort(cell: Cell): boolean {
    return this.ports.includes(cell);
  }

  /** How many cells can be entered on a heading before the edge or the base. */
  reach(from: Cell, heading: Heading): number {
    return this.#reach[from * HEADINGS.length + heading / 45]!;
  }

  /** The cells entered, cut short at the edge or the base. */
  path(from: Cell, heading: Heading, length: number): Cell[] {
    const path: Cell[] = [];
    const steps = Math.min(length, this.reach(from, heading));
    for (let step = 1; step <= steps; step++) path.push(from + step * strideOf(heading));
    return path;
  }

  /** The open cells that a ship senses on entering `cell`. */
  sensedAt(cell: Cell, heading: Heading): Cell[] {
    const sensed: Cell[] = [];
    for (const [east, south] of this.#sensors[heading % 90 === 0 ? 0 : 1]!) {
      const x = xOf(cell) + east;
      const y = yOf(cell) + south;
      if (onGrid(x, y) && this.isOpen(cellAt(x, y))) sensed.push(cellAt(x, y));
    }
    return sensed;
  }

  /** What a flight senses. The starting cell is never part of it. */
  swept(from: Cell, heading: Heading, length: number): Set<Cell> {
    const swept = new Set<Cell>();
    for (const entered of this.path(from, heading, length))
      for (const cell of this.sensedAt(entered, heading)) swept.add(cell);
    swept.delete(from);
    return swept;
  }

  #laySector(sector: number, layout: SectorLayout, sizeInPlay: number): void {
    for (let row = 1; row <= SECTOR_SIZE; row++) {
      for (let column = 1; column <= SECTOR_SIZE; column++) {
        const cell = placeOf(layout, row, column);
        this.#names[cell] = coordinate(sector, row, column);
        this.#places.set(this.name(cell), cell);
        if (row > sizeInPlay || column > sizeInPlay) continue;
        const isBase = row === 1 && column === 1;
        (isBase ? this.base : this.cells).push(cell);
        this.#open[cell] = isBase ? 0 : 1;
        if (row === 2 && column === 2) this.ports.push(cell);
      }
    }
  }

  // Visits each cell after the one ahead of it, so that its reach is that cell's plus one.
  #measure(heading: Heading): void {
    const way = heading / 45;
    const stride = strideOf(heading);
    for (let visit = 0; visit < CELL_COUNT; visit++) {
      const cell = stride < 0 ? visit : CELL_COUNT - 1 - visit;
      if (onGrid(xOf(cell) + EAST[way]!, yOf(cell) + SOUTH[way]!) && this.isOpen(cell + stride))
        this.#reach[cell * HEADINGS.length + way] = this.reach(cell + stride, heading) + 1;
    }
  }
}

const boards = new WeakMap<BoardProfile, Map<number, Board>>();

/** Tables with the same profile and area share one board. */
export function boardOf(spec: BoardSpec): Board {
  const profile = spec.profile ?? STANDARD_PROFILE;
  if (!boards.has(profile)) boards.set(profile, new Map());
  const byArea = boards.get(profile)!;
  const area = spec.size * 10 + spec.sectors;
  if (!byArea.has(area)) byArea.set(area, new Board(spec));
  return byArea.get(area)!;
}
