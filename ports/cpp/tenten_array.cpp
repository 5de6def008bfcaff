// Random plays of 1010! on 100 booleans.
#include <algorithm>

#include "playout.hpp"

namespace {

const std::array<Tile, kTiles> tiles = MakeTiles();

class Board {
 public:
  int Placements(int index, uint8_t* list) const {
    const Tile& tile = tiles[index];
    const int* first = tile.cells.data();
    const int* last = first + tile.cells.size();
    const int rows = kSize - tile.height;
    const int columns = kSize - tile.width;
    int count = 0;
    for (int row = 0; row <= rows; row++) {
      for (int at = row * kSize; at <= row * kSize + columns; at++) {
        if (std::none_of(first, last, [&](int cell) { return filled_[at + cell]; })) {
          list[count++] = static_cast<uint8_t>(at);
        }
      }
    }
    return count;
  }

  int Place(int index, int at) {
    const Tile& tile = tiles[index];
    for (int cell : tile.cells) filled_[at + cell] = true;

    std::array<Line, 6> full{};
    int lines = 0;
    for (int row = at / kSize; row < at / kSize + tile.height; row++) {
      if (IsFull({row * kSize, 1})) full[lines++] = {row * kSize, 1};
    }
    for (int column = at % kSize; column < at % kSize + tile.width; column++) {
      if (IsFull({column, kSize})) full[lines++] = {column, kSize};
    }
    for (int line = 0; line < lines; line++) {
      for (int i = 0; i < kSize; i++) filled_[full[line].first + i * full[line].step] = false;
    }
    return static_cast<int>(tile.cells.size()) + 5 * lines * (lines + 1);
  }

 private:
  struct Line {
    int first;
    int step;
  };

  bool IsFull(Line line) const {
    for (int i = 0; i < kSize; i++) {
      if (!filled_[line.first + i * line.step]) return false;
    }
    return true;
  }

  std::array<bool, kCells> filled_{};
};

}  // namespace

int main() { return Main<Board>(); }
