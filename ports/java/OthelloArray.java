// An array of bytes, which walks the eight directions from each empty square.

final class OthelloArray implements Worker.Board {
  private static final int D4 = 27;
  private static final int[] STEPS = {1, 8, 9, 10, -1, -8, -9, -10};

  // Rows are nine cells long, and empty guards end every walk. The two sides are 1 and -1.
  private final byte[] start = new byte[91];

  OthelloArray(String squares) {
    for (int square = 0; square < 64; square++) {
      start[cellOf(square)] = (byte) ("O.X".indexOf(squares.charAt(square)) - 1);
    }
  }

  private static int cellOf(int square) {
    return 10 + square + square / 8;
  }

  /** Counts their discs between a cell and the next of ours, one way. */
  private static int outflanked(byte[] cells, int mover, int from, int step) {
    int n = 0;
    int at = from + step;
    for (; cells[at] == -mover; at += step) {
      n++;
    }
    return n > 0 && cells[at] == mover ? n : 0;
  }

  private static boolean isMove(byte[] cells, int mover, int cell) {
    if (cells[cell] == 0) {
      for (int step : STEPS) {
        if (outflanked(cells, mover, cell, step) > 0) {
          return true;
        }
      }
    }
    return false;
  }

  private static byte[] after(byte[] cells, int mover, int cell) {
    byte[] next = cells.clone();
    for (int step : STEPS) {
      for (int n = outflanked(cells, mover, cell, step); n > 0; n--) {
        next[cell + n * step] = (byte) mover;
      }
    }
    next[cell] = (byte) mover;
    return next;
  }

  /** Plays every sequence of depth moves, and counts those whose last mover then holds d4. */
  private static int holdingD4(byte[] cells, int mover, int depth) {
    int count = 0;
    for (int square = 0; square < 64; square++) {
      if (isMove(cells, mover, cellOf(square))) {
        byte[] next = after(cells, mover, cellOf(square));
        if (depth > 1) {
          count += holdingD4(next, -mover, depth - 1);
        } else {
          count += next[cellOf(D4)] == mover ? 1 : 0;
        }
      }
    }
    return count;
  }

  @Override
  public Integer work(int depth) {
    return holdingD4(start, 1, depth);
  }
}
