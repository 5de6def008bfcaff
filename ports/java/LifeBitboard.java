// A long for each row, which counts the neighbours of 64 cells at once.

class LifeBitboard implements Worker.Board {
  private static final int SIZE = 64;

  private long[] rows = new long[SIZE];
  private long[] next = new long[SIZE];

  LifeBitboard(String cells) {
    for (int i = 0; i < SIZE * SIZE; i++) {
      rows[i / SIZE] |= (long) (cells.charAt(i) - '0') << (i % SIZE);
    }
  }

  /** Each field has one binary digit of 64 counts. Eight overflows to 0, which also dies. */
  private static final class Count {
    long ones;
    long twos;
    long fours;

    Count add(long cells) {
      long carry = ones & cells;
      fours ^= twos & carry;
      twos ^= carry;
      ones ^= cells;
      return this;
    }
  }

  static long west(long row) {
    return Long.rotateLeft(row, 1);
  }

  static long east(long row) {
    return Long.rotateRight(row, 1);
  }

  long stepRow(long above, long row, long below) {
    var n = new Count();
    n.add(west(above)).add(above).add(east(above));
    n.add(west(row)).add(east(row));
    n.add(west(below)).add(below).add(east(below));
    return n.twos & ~n.fours & (n.ones | row);
  }

  private void step() {
    for (int y = 0; y < SIZE; y++) {
      next[y] = stepRow(rows[(y + SIZE - 1) % SIZE], rows[y], rows[(y + 1) % SIZE]);
    }
    long[] spare = rows;
    rows = next;
    next = spare;
  }

  @Override
  public LifeBitboard work(int generations) {
    for (int i = 0; i < generations; i++) {
      step();
    }
    return this;
  }

  @Override
  public String toString() {
    var cells = new StringBuilder();
    for (int i = 0; i < SIZE * SIZE; i++) {
      cells.append(rows[i / SIZE] >>> (i % SIZE) & 1);
    }
    return cells.toString();
  }
}
