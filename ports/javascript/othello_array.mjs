// A typed array of cells, which walks the eight directions from each empty square.

const D4 = 27;
// Rows are nine cells long, and empty guards end every walk. The two sides are 1 and -1.
const STEPS = [1, 8, 9, 10, -1, -8, -9, -10];
const CELLS = 91;
// A new typed array is dear, so each depth keeps one to copy into.
const copies = Array.from({ length: 60 }, () => new Int8Array(CELLS));

/** @param {number} square */
const cellOf = (square) => 10 + square + (square >> 3);

/**
 * Counts their discs between a cell and the next of ours, one way.
 * @type {(cells: Int8Array, mover: number, from: number, step: number) => number}
 */
function outflanked(cells, mover, from, step) {
  let n = 0;
  let at = from + step;
  for (; cells[at] === -mover; at += step) n++;
  return n > 0 && cells[at] === mover ? n : 0;
}

/** @type {(cells: Int8Array, mover: number, cell: number) => boolean} */
function isMove(cells, mover, cell) {
  if (cells[cell] !== 0) return false;
  for (let d = 0; d < 8; d++) {
    if (outflanked(cells, mover, cell, STEPS[d]) > 0) return true;
  }
  return false;
}

/** @type {(cells: Int8Array, mover: number, cell: number) => void} */
function play(cells, mover, cell) {
  for (let d = 0; d < 8; d++) {
    for (let n = outflanked(cells, mover, cell, STEPS[d]); n > 0; n--) cells[cell + n * STEPS[d]] = mover;
  }
  cells[cell] = mover;
}

/**
 * Plays every sequence of depth moves, and counts those whose last mover then holds d4.
 * @type {(cells: Int8Array, mover: number, depth: number) => number}
 */
function holdingD4(cells, mover, depth) {
  const next = copies[depth];
  let count = 0;
  for (let square = 0; square < 64; square++) {
    if (isMove(cells, mover, cellOf(square))) {
      next.set(cells);
      play(next, mover, cellOf(square));
      count += depth > 1 ? holdingD4(next, -mover, depth - 1) : Number(next[cellOf(D4)] === mover);
    }
  }
  return count;
}

export class Board {
  cells = new Int8Array(CELLS);

  /** @param {string} squares in which X is to move */
  constructor(squares) {
    for (let square = 0; square < 64; square++) this.cells[cellOf(square)] = "O.X".indexOf(squares[square]) - 1;
  }

  /** @param {number} depth */
  work(depth) {
    return holdingD4(this.cells, 1, depth);
  }
}
