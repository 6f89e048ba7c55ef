#pragma once

#include <bitqueens/board.h>

#include <filesystem>
#include <string>
#include <vector>

namespace bitqueens::bench {

struct NamedBoard {
    std::string name;
    Board board;
};

/// The same on every run.
NamedBoard randomBoard(int n, int percentBlocked);

/// Seeded random boards, from 14×14 with few squares blocked to 28×28 with most.
std::vector<NamedBoard> randomBoards();

/// The boards of every file in `folder`. Throws if there is none, or if a file is not a board.
std::vector<NamedBoard> boardsIn(const std::filesystem::path& folder);

/// A board file that lasts as long as this does.
class TemporaryBoardFile {
public:
    explicit TemporaryBoardFile(const Board& board);
    ~TemporaryBoardFile();
    TemporaryBoardFile(const TemporaryBoardFile&) = delete;
    TemporaryBoardFile& operator=(const TemporaryBoardFile&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace bitqueens::bench
