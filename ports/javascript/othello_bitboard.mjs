// Two 32-bit halves for each side, since JavaScript's bit operators keep only 32 bits.

/** @typedef {{ low: number, high: number }} Squares */

const D4 = 27;
const NOT_A = ~0x01010101;
const NOT_H = 0x7f7f7f7f;
// Each direction has a shift, and the squares of a half that it can lead to.
const STEPS = Int32Array.of(1, 7, 8, 9, -1, -7, -8, -9);
const ONTO = Int32Array.of(NOT_A, NOT_H, -1, NOT_A, NOT_H, NOT_A, -1, NOT_H);

/**
 * These give the halves of a set after a step. One takes in the bits that leave the other.
 * @type {(low: number, high: number, d: number) => number}
 */
function stepLow(low, high, d) {
  const by = STEPS[d];
  return (by > 0 ? low << by : (low >>> -by) | (high << (32 + by))) & ONTO[d];
}

/** @type {(low: number, high: number, d: number) => number} */
function stepHigh(low, high, d) {
  const by = STEPS[d];
  return (by > 0 ? (high << by) | (low >>> (32 - by)) : high >>> -by) & ONTO[d];
}

/**
 * Follows the runs of their discs from all of ours. An empty square just past one is a move.
 * @type {(ours: Squares, theirs: Squares) => Squares}
 */
function moves(ours, theirs) {
  let foundLow = 0;
  let foundHigh = 0;
  for (let d = 0; d < 8; d++) {
    let low = stepLow(ours.low, ours.high, d) & theirs.low;
    let high = stepHigh(ours.low, ours.high, d) & theirs.high;
    while (low | high) {
      const nextLow = stepLow(low, high, d);
      const nextHigh = stepHigh(low, high, d);
      foundLow |= nextLow;
      foundHigh |= nextHigh;
      low = nextLow & theirs.low;
      high = nextHigh & theirs.high;
    }
  }
  return { low: foundLow & ~(ours.low | theirs.low), high: foundHigh & ~(ours.high | theirs.high) };
}

/** @type {(ours: Squares, theirs: Squares, move: Squares) => Squares} */
function flips(ours, theirs, move) {
  const turned = { low: 0, high: 0 };
  for (let d = 0; d < 8; d++) {
    let runLow = 0;
    let runHigh = 0;
    let low = stepLow(move.low, move.high, d);
    let high = stepHigh(move.low, move.high, d);
    while ((low & theirs.low) | (high & theirs.high)) {
      runLow |= low;
      runHigh |= high;
      const nextLow = stepLow(low, high, d);
      high = stepHigh(low, high, d);
      low = nextLow;
    }
    if ((low & ours.low) | (high & ours.high)) {
      turned.low |= runLow;
      turned.high |= runHigh;
    }
  }
  return turned;
}

/**
 * Plays every sequence of depth moves, and counts those whose last mover then holds d4.
 * @type {(ours: Squares, theirs: Squares, depth: number) => number}
 */
function holdingD4(ours, theirs, depth) {
  let count = 0;
  for (let { low, high } = moves(ours, theirs); low | high; ) {
    const move = { low: low & -low, high: low ? 0 : high & -high }; // the lowest bit
    low ^= move.low;
    high ^= move.high;
    const turned = flips(ours, theirs, move);
    const after = { low: ours.low | turned.low | move.low, high: ours.high | turned.high | move.high };
    const left = { low: theirs.low ^ turned.low, high: theirs.high ^ turned.high };
    count += depth > 1 ? holdingD4(left, after, depth - 1) : (after.low >>> D4) & 1;
  }
  return count;
}

export class Board {
  ours = { low: 0, high: 0 };
  theirs = { low: 0, high: 0 };

  /** @param {string} squares in which X is to move */
  constructor(squares) {
    for (let square = 0; square < 64; square++) {
      const side = squares[square] === "X" ? this.ours : this.theirs;
      if (squares[square] !== ".") side[square < 32 ? "low" : "high"] |= 1 << (square & 31);
    }
  }

  /** @param {number} depth */
  work(depth) {
    return holdingD4(this.ours, this.theirs, depth);
  }
}
