// Pepicelli's method: eight layers of neighbours are summed into nine, one for each count.

final class LifeBitboardLayers extends LifeBitboard {
  LifeBitboardLayers(String cells) {
    super(cells);
  }

  /** Each field marks the cells with just that many live neighbours among the layers so far. */
  private static final class Sums {
    long s0 = -1L;
    long s1;
    long s2;
    long s3;
    long s4;
    long s5;
    long s6;
    long s7;
    long s8;

    /** A cell keeps its sum where the layer is dead, and moves up one where it is alive. */
    Sums add(long layer) {
      s8 = s8 & ~layer | s7 & layer;
      s7 = s7 & ~layer | s6 & layer;
      s6 = s6 & ~layer | s5 & layer;
      s5 = s5 & ~layer | s4 & layer;
      s4 = s4 & ~layer | s3 & layer;
      s3 = s3 & ~layer | s2 & layer;
      s2 = s2 & ~layer | s1 & layer;
      s1 = s1 & ~layer | s0 & layer;
      s0 = s0 & ~layer;
      return this;
    }
  }

  @Override
  long stepRow(long above, long row, long below) {
    var sums = new Sums();
    sums.add(west(above)).add(above).add(east(above));
    sums.add(west(row)).add(east(row));
    sums.add(west(below)).add(below).add(east(below));
    return sums.s3 | sums.s2 & row;
  }
}
