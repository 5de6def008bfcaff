// A byte for each cell, which adds up its eight neighbours.

final class LifeArray implements Worker.Board {
  private static final int SIZE = 64;
  // The next state, by 9 times the state plus the neighbours.
  private static final byte[] RULE = {0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0};

  // The edges join, so each end of a row holds a copy of the far side.
  private byte[][] rows = new byte[SIZE][SIZE + 2];
  private byte[][] next = new byte[SIZE][SIZE + 2];

  LifeArray(String cells) {
    for (int i = 0; i < SIZE * SIZE; i++) {
      rows[i / SIZE][1 + i % SIZE] = (byte) (cells.charAt(i) - '0');
    }
  }

  private static void stepRow(byte[] next, byte[] above, byte[] row, byte[] below) {
    for (int x = 1; x <= SIZE; x++) {
      int neighbours = above[x - 1] + above[x] + above[x + 1]
          + row[x - 1] + row[x + 1]
          + below[x - 1] + below[x] + below[x + 1];
      next[x] = RULE[9 * row[x] + neighbours];
    }
  }

  private void step() {
    for (byte[] row : rows) {
      row[0] = row[SIZE];
      row[SIZE + 1] = row[1];
    }
    for (int y = 0; y < SIZE; y++) {
      stepRow(next[y], rows[(y + SIZE - 1) % SIZE], rows[y], rows[(y + 1) % SIZE]);
    }
    byte[][] spare = rows;
    rows = next;
    next = spare;
  }

  @Override
  public LifeArray work(int generations) {
    for (int i = 0; i < generations; i++) {
      step();
    }
    return this;
  }

  @Override
  public String toString() {
    var cells = new StringBuilder();
    for (int i = 0; i < SIZE * SIZE; i++) {
      cells.append(rows[i / SIZE][1 + i % SIZE]);
    }
    return cells.toString();
  }
}
