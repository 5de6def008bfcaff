// A BigInt for each row, which counts the neighbours of 64 cells at once.

const SIZE = 64;
const ROW = 0xffffffffffffffffn;

/** Each field has one binary digit of 64 counts. Eight overflows to 0, which also dies. */
class Count {
  ones = 0n;
  twos = 0n;
  fours = 0n;

  /** @param {bigint} cells */
  add(cells) {
    const carry = this.ones & cells;
    this.fours ^= this.twos & carry;
    this.twos ^= carry;
    this.ones ^= cells;
    return this;
  }
}

/** @param {bigint} row */
const west = (row) => ((row << 1n) & ROW) | (row >> 63n);

/** @param {bigint} row */
const east = (row) => (row >> 1n) | ((row & 1n) << 63n);

/** @param {string} text */
const reversed = (text) => [...text].reverse().join("");

export class Board {
  /** @param {string} cells in reading order */
  constructor(cells) {
    this.rows = Array.from({ length: SIZE }, (_, y) => BigInt("0b" + reversed(cells.slice(y * SIZE, (y + 1) * SIZE))));
  }

  step() {
    this.rows = this.rows.map((row, y, rows) => {
      const above = rows[(y + SIZE - 1) % SIZE];
      const below = rows[(y + 1) % SIZE];
      const n = new Count();
      n.add(west(above)).add(above).add(east(above));
      n.add(west(row)).add(east(row));
      n.add(west(below)).add(below).add(east(below));
      return n.twos & ~n.fours & (n.ones | row);
    });
  }

  /** @param {number} generations */
  work(generations) {
    for (let i = 0; i < generations; i++) this.step();
    return this;
  }

  toString() {
    return this.rows.map((row) => reversed(row.toString(2).padStart(SIZE, "0"))).join("");
  }
}
