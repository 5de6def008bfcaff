// A BigInt for each player, in which shifts look for a four.

const WIDTH = 7;
const HEIGHT = 6;
// Each column has a spare bit, so that no line can wrap into the next.
const STRIDE = HEIGHT + 1;

/**
 * Looks in one direction for a pair of discs, and another pair two steps on.
 * @param {bigint} discs
 * @param {bigint} step
 */
function hasFour(discs, step) {
  const pairs = discs & (discs >> step);
  return (pairs & (pairs >> (2n * step))) !== 0n;
}

export class Board {
  discs = [0n, 0n];
  heights = new Uint8Array(WIDTH);
  plies = 0;

  /** @param {string} columns those that were played */
  constructor(columns) {
    for (const column of columns) this.drop(Number(column));
  }

  /** @param {number} column */
  drop(column) {
    this.discs[this.plies++ & 1] ^= 1n << BigInt(column * STRIDE + this.heights[column]++);
  }

  /** @param {number} column */
  lift(column) {
    this.discs[--this.plies & 1] ^= 1n << BigInt(column * STRIDE + --this.heights[column]);
  }

  lastWon() {
    const discs = this.discs[~this.plies & 1];
    return hasFour(discs, 1n) || hasFour(discs, 7n) || hasFour(discs, 8n) || hasFour(discs, 6n);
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
