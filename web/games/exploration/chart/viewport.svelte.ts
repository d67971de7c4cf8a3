import { clamp } from '../../../../server/common/public/numbers.ts';
import { cellAt, onGrid, xOf, yOf, type Board, type Cell } from '../../../../server/games/exploration/public/board.ts';

const LARGEST_CELL_PX = 56;

/** Where a window of `seen` cells begins. It goes past an edge only when the board fits, and is then centred. */
function windowStart(centre: number, seen: number, first: number, count: number): number {
  return seen >= count ? first - (seen - count) / 2 : clamp(centre - seen / 2, first, first + count - seen);
}

/** Which part of a board a box of pixels shows. */
export class Viewport {
  width = $state(0);
  height = $state(0);
  #wantedScale = $state(0);
  #centre = $state.raw({ x: 0, y: 0 });
  readonly #bounds: () => Board['bounds'];
  readonly #fit = $derived.by(() => Math.min(this.width / this.#bounds().width, this.height / this.#bounds().height));

  /** Pixels to a cell. */
  readonly scale = $derived(Math.max(this.#fit, this.#wantedScale, 1));
  readonly zoomed = $derived(this.scale > this.#fit);
  readonly closest = $derived(this.scale >= LARGEST_CELL_PX);
  readonly left = $derived.by(() => {
    const { x, width } = this.#bounds();
    return windowStart(this.#centre.x, this.width / this.scale, x, width);
  });
  readonly top = $derived.by(() => {
    const { y, height } = this.#bounds();
    // A board that fits keeps to the top, so that it stays put while the box's height changes.
    return Math.max(y, windowStart(this.#centre.y, this.height / this.scale, y, height));
  });
  readonly viewBox = $derived(`${this.left} ${this.top} ${this.width / this.scale} ${this.height / this.scale}`);

  /** Cells start at least `cellPx` wide, or as large as shows the whole board. */
  constructor(bounds: () => Board['bounds'], cellPx: number) {
    this.#bounds = bounds;
    this.#wantedScale = cellPx;
  }

  cellUnder(x: number, y: number): Cell | undefined {
    const [column, row] = [Math.floor(this.left + x / this.scale), Math.floor(this.top + y / this.scale)];
    return onGrid(column, row) ? cellAt(column, row) : undefined;
  }

  zoomBy(factor: number): void {
    const scale = Math.min(this.scale * factor, LARGEST_CELL_PX);
    this.#wantedScale = scale > this.#fit * 1.001 ? scale : 0;
  }

  panBy(x: number, y: number): void {
    this.#centre = {
      x: this.left + (this.width / 2 - x) / this.scale,
      y: this.top + (this.height / 2 - y) / this.scale,
    };
  }

  centreOn(cell: Cell): void {
    this.#centre = { x: xOf(cell) + 0.5, y: yOf(cell) + 0.5 };
  }
}
