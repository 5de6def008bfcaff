// A BigInt for each side, in which shifts follow the runs of discs.

const D4 = 27n;
const ALL = 0xffffffffffffffffn;
const NOT_A = 0xfefefefefefefefen;
const NOT_H = 0x7f7f7f7f7f7f7f7fn;
// Each direction has a shift, and the squares that it can lead to. A negative shift goes the other way.
const STEPS = [1n, 7n, 8n, 9n, -1n, -7n, -8n, -9n];
const ONTO = [NOT_A, NOT_H, ALL, NOT_A, NOT_H, NOT_A, ALL, NOT_H];

/** @type {(set: bigint, d: number) => bigint} */
const step = (set, d) => (set << STEPS[d]) & ONTO[d];

/**
 * Follows the runs of their discs from all of ours. An empty square just past one is a move.
 * @type {(ours: bigint, theirs: bigint) => bigint}
 */
function moves(ours, theirs) {
  let found = 0n;
  for (let d = 0; d < 8; d++) {
    for (let run = step(ours, d) & theirs; run; run &= theirs) {
      run = step(run, d);
      found |= run;
    }
  }
  return found & ~(ours | theirs);
}

/** @type {(ours: bigint, theirs: bigint, move: bigint) => bigint} */
function flips(ours, theirs, move) {
  let turned = 0n;
  for (let d = 0; d < 8; d++) {
    let run = 0n;
    let at = step(move, d);
    for (; at & theirs; at = step(at, d)) run |= at;
    if (at & ours) turned |= run;
  }
  return turned;
}

/**
 * Plays every sequence of depth moves, and counts those whose last mover then holds d4.
 * @type {(ours: bigint, theirs: bigint, depth: number) => number}
 */
function holdingD4(ours, theirs, depth) {
  let count = 0;
  for (let left = moves(ours, theirs); left; ) {
    const move = left & -left; // the lowest bit
    left ^= move;
    const turned = flips(ours, theirs, move);
    const after = ours | turned | move;
    count += depth > 1 ? holdingD4(theirs ^ turned, after, depth - 1) : Number((after >> D4) & 1n);
  }
  return count;
}

export class Board {
  ours = 0n;
  theirs = 0n;

  /** @param {string} squares in which X is to move */
  constructor(squares) {
    for (let square = 0; square < 64; square++) {
      if (squares[square] === "X") this.ours |= 1n << BigInt(square);
      if (squares[square] === "O") this.theirs |= 1n << BigInt(square);
    }
  }

  /** @param {number} depth */
  work(depth) {
    return holdingD4(this.ours, this.theirs, depth);
  }
}
