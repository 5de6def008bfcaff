// Two 32-bit halves for each player, since JavaScript's bit operators keep only 32 bits.

const WIDTH = 7;
const HEIGHT = 6;
// Each column has a spare bit, so that no line can wrap into the next.
const STRIDE = HEIGHT + 1;

/**
 * Looks in one direction for a pair of discs, and another pair two steps on. A shift of
 * the low half takes in the bits that leave the high one.
 * @param {number} low
 * @param {number} high
 * @param {number} step
 */
function hasFour(low, high, step) {
  const lowPairs = low & ((low >>> step) | (high << (32 - step)));
  const highPairs = high & (high >>> step);
  const lowFours = lowPairs & ((lowPairs >>> (2 * step)) | (highPairs << (32 - 2 * step)));
  return (lowFours | (highPairs & (highPairs >>> (2 * step)))) !== 0;
}

export class Board {
  halves = new Int32Array(4); // the first player's low and high, then the second's
  heights = new Uint8Array(WIDTH);
  plies = 0;

  /** @param {string} columns those that were played */
  constructor(columns) {
    for (const column of columns) this.drop(Number(column));
  }

  /** @param {number} column */
  drop(column) {
    const bit = column * STRIDE + this.heights[column]++;
    this.halves[2 * (this.plies++ & 1) + (bit >> 5)] ^= 1 << (bit & 31);
  }

  /** @param {number} column */
  lift(column) {
    const bit = column * STRIDE + --this.heights[column];
    this.halves[2 * (--this.plies & 1) + (bit >> 5)] ^= 1 << (bit & 31);
  }

  lastWon() {
    const low = this.halves[2 * (~this.plies & 1)];
    const high = this.halves[2 * (~this.plies & 1) + 1];
    return (
      hasFour(low, high, 1) ||
      hasFour(low, high, STRIDE) ||
      hasFour(low, high, STRIDE + 1) ||
      hasFour(low, high, STRIDE - 1)
    );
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
