// Two 32-bit halves for each row, each of which counts the neighbours of 32 cells at once.

const SIZE = 64;
const WORDS = 2 * SIZE;

/** Each field has one binary digit of 32 counts. Eight overflows to 0, which also dies. */
class Count {
  ones = 0;
  twos = 0;
  fours = 0;

  /** @param {number} cells */
  add(cells) {
    const carry = this.ones & cells;
    this.fours ^= this.twos & carry;
    this.twos ^= carry;
    this.ones ^= cells;
    return this;
  }
}

/**
 * The edges join, so a half's neighbour on either side is its row's other half.
 * @type {(halves: Int32Array, i: number) => number}
 */
const west = (halves, i) => (halves[i] << 1) | (halves[i ^ 1] >>> 31);

/** @type {(halves: Int32Array, i: number) => number} */
const east = (halves, i) => (halves[i] >>> 1) | (halves[i ^ 1] << 31);

export class Board {
  halves = new Int32Array(WORDS);
  next = new Int32Array(WORDS);

  /** @param {string} cells in reading order */
  constructor(cells) {
    for (let i = 0; i < SIZE * SIZE; i++) this.halves[i >> 5] |= Number(cells[i] === "1") << (i & 31);
  }

  step() {
    const { halves, next } = this;
    for (let i = 0; i < WORDS; i++) {
      const above = (i + WORDS - 2) % WORDS;
      const below = (i + 2) % WORDS;
      const n = new Count();
      n.add(west(halves, above)).add(halves[above]).add(east(halves, above));
      n.add(west(halves, i)).add(east(halves, i));
      n.add(west(halves, below)).add(halves[below]).add(east(halves, below));
      next[i] = n.twos & ~n.fours & (n.ones | halves[i]);
    }
    this.halves = next;
    this.next = halves;
  }

  /** @param {number} generations */
  work(generations) {
    for (let i = 0; i < generations; i++) this.step();
    return this;
  }

  toString() {
    let text = "";
    for (let i = 0; i < SIZE * SIZE; i++) text += (this.halves[i >> 5] >>> (i & 31)) & 1;
    return text;
  }
}
