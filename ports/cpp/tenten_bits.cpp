// Random plays of 1010! on 128 bits: shift the tile, then AND, OR and XOR.
#include "playout.hpp"

namespace {

using Mask = unsigned __int128;

const std::array<Tile, kTiles> tiles = MakeTiles();

const std::array<Mask, kTiles> tile_masks = [] {
  std::array<Mask, kTiles> masks{};
  for (int i = 0; i < kTiles; i++) {
    for (int cell : tiles[i].cells) masks[i] |= Mask{1} << cell;
  }
  return masks;
}();

const std::array<Mask, 2 * kSize> line_masks = [] {
  std::array<Mask, 2 * kSize> masks{};
  for (int cell = 0; cell < kCells; cell++) {
    masks[cell / kSize] |= Mask{1} << cell;
    masks[kSize + cell % kSize] |= Mask{1} << cell;
  }
  return masks;
}();

class Board {
 public:
  int Placements(int tile, uint8_t* list) const {
    const Mask filled = filled_;
    const int rows = kSize - tiles[tile].height;
    const int columns = kSize - tiles[tile].width;
    int count = 0;
    Mask row_start = tile_masks[tile];
    for (int row = 0; row <= rows; row++, row_start <<= kSize) {
      Mask moved = row_start;
      for (int at = row * kSize; at <= row * kSize + columns; at++, moved <<= 1) {
        if ((moved & filled) == 0) list[count++] = static_cast<uint8_t>(at);
      }
    }
    return count;
  }

  int Place(int tile, int at) {
    filled_ |= tile_masks[tile] << at;
    Mask full = 0;
    int lines = 0;
    const auto test = [&](Mask line) {
      if ((filled_ & line) == line) {
        full |= line;
        lines++;
      }
    };
    for (int row = at / kSize; row < at / kSize + tiles[tile].height; row++) test(line_masks[row]);
    for (int column = at % kSize; column < at % kSize + tiles[tile].width; column++) {
      test(line_masks[kSize + column]);
    }
    filled_ ^= full;
    return static_cast<int>(tiles[tile].cells.size()) + 5 * lines * (lines + 1);
  }

 private:
  Mask filled_ = 0;
};

}  // namespace

int main() { return Main<Board>(); }
