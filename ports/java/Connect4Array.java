// An array of bytes, in which a win is sought outward from the last disc.

final class Connect4Array implements Worker.Board {
  private static final int WIDTH = 7;
  private static final int HEIGHT = 6;
  // Empty cells surround the grid, so that a walk along a line needs no test for the edge.
  private static final int STRIDE = HEIGHT + 1;
  private static final int MARGIN = STRIDE + 1;

  private final byte[] cells = new byte[WIDTH * STRIDE + 2 * MARGIN];
  private final int[] heights = new int[WIDTH];
  private int plies;
  private int last;

  Connect4Array(String columns) {
    columns.chars().forEach(column -> drop(column - '0'));
  }

  private void drop(int column) {
    last = MARGIN + column * STRIDE + heights[column]++;
    cells[last] = (byte) (1 + (plies++ & 1));
  }

  private void lift(int column) {
    plies--;
    cells[MARGIN + column * STRIDE + --heights[column]] = 0;
  }

  /** Counts the like discs that follow the last one in a direction. */
  private int run(int step) {
    int n = 0;
    for (int at = last + step; cells[at] == cells[last]; at += step) {
      n++;
    }
    return n;
  }

  private boolean hasFour(int step) {
    return run(step) + run(-step) >= 3;
  }

  private boolean lastWon() {
    return run(-1) >= 3 || hasFour(STRIDE) || hasFour(STRIDE + 1) || hasFour(STRIDE - 1);
  }

  /** Plays every sequence of up to depth moves, and counts those that end in a four. */
  private int wins(int depth) {
    int count = 0;
    for (int column = 0; column < WIDTH; column++) {
      if (heights[column] < HEIGHT) {
        drop(column);
        if (lastWon()) {
          count++;
        } else if (depth > 1) {
          count += wins(depth - 1);
        }
        lift(column);
      }
    }
    return count;
  }

  @Override
  public Integer work(int depth) {
    return wins(depth);
  }
}
