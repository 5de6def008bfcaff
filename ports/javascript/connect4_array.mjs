// A typed array of cells, in which a win is sought outward from the last disc.

const WIDTH = 7;
const HEIGHT = 6;
// Empty cells surround the grid, so that a walk along a line needs no test for the edge.
const STRIDE = HEIGHT + 1;
const MARGIN = STRIDE + 1;

export class Board {
  cells = new Uint8Array(WIDTH * STRIDE + 2 * MARGIN);
  last = 0;
  heights = new Uint8Array(WIDTH);
  plies = 0;

  /** @param {string} columns those that were played */
  constructor(columns) {
    for (const column of columns) this.drop(Number(column));
  }

  /** @param {number} column */
  drop(column) {
    this.last = MARGIN + column * STRIDE + this.heights[column]++;
    this.cells[this.last] = 1 + (this.plies++ & 1);
  }

  /** @param {number} column */
  lift(column) {
    this.plies--;
    this.cells[MARGIN + column * STRIDE + --this.heights[column]] = 0;
  }

  /**
   * Counts the like discs that follow the last one in a direction.
   * @param {number} step
   */
  run(step) {
    const disc = this.cells[this.last];
    let n = 0;
    for (let at = this.last + step; this.cells[at] === disc; at += step) n++;
    return n;
  }

  /** @param {number} step */
  hasFour(step) {
    return this.run(step) + this.run(-step) >= 3;
  }

  lastWon() {
    return this.run(-1) >= 3 || this.hasFour(STRIDE) || this.hasFour(STRIDE + 1) || this.hasFour(STRIDE - 1);
  }

  /**
   * Plays every sequence of up to depth moves, and counts those that end in a four.
   * @param {number} depth
   * @returns {number}
   */
  work(depth) {
    let wins = 0;
    for (let column = 0; column < WIDTH; column++) {
      if (this.heights[column] < HEIGHT) {
        this.drop(column);
        if (this.lastWon()) {
          wins++;
        } else if (depth > 1) {
          wins += this.work(depth - 1);
        }
        this.lift(column);
      }
    }
    return wins;
  }
}
