// A typed array of cells, which adds up each one's eight neighbours.

const SIZE = 64;
// The edges join, so a halo around the grid holds a copy of the far side.
const STRIDE = SIZE + 2;
// The next state, by 9 times the state plus the neighbours.
const RULE = Uint8Array.of(0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0);

/** @param {number} i a cell's place in reading order */
const cellOf = (i) => (1 + Math.floor(i / SIZE)) * STRIDE + 1 + (i % SIZE);

export class Board {
  cells = new Uint8Array(STRIDE * STRIDE);
  next = new Uint8Array(STRIDE * STRIDE);

  /** @param {string} cells in reading order */
  constructor(cells) {
    for (let i = 0; i < SIZE * SIZE; i++) this.cells[cellOf(i)] = Number(cells[i] === "1");
  }

  fillHalo() {
    const cells = this.cells;
    for (let row = STRIDE; row <= SIZE * STRIDE; row += STRIDE) {
      cells[row] = cells[row + SIZE];
      cells[row + SIZE + 1] = cells[row + 1];
    }
    cells.copyWithin(0, SIZE * STRIDE, (SIZE + 1) * STRIDE);
    cells.copyWithin((SIZE + 1) * STRIDE, STRIDE, 2 * STRIDE);
  }

  step() {
    const { cells, next } = this;
    this.fillHalo();
    for (let row = STRIDE; row <= SIZE * STRIDE; row += STRIDE) {
      for (let at = row + 1; at <= row + SIZE; at++) {
        const above = cells[at - STRIDE - 1] + cells[at - STRIDE] + cells[at - STRIDE + 1];
        const below = cells[at + STRIDE - 1] + cells[at + STRIDE] + cells[at + STRIDE + 1];
        next[at] = RULE[9 * cells[at] + above + cells[at - 1] + cells[at + 1] + below];
      }
    }
    this.cells = next;
    this.next = cells;
  }

  /** @param {number} generations */
  work(generations) {
    for (let i = 0; i < generations; i++) this.step();
    return this;
  }

  toString() {
    let text = "";
    for (let i = 0; i < SIZE * SIZE; i++) text += this.cells[cellOf(i)];
    return text;
  }
}
