#include <fstream>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>

#include "bench/boards.h"
#include "board_io/board_file.h"

namespace bitqueens::bench {
namespace {

std::vector<ReadBoard> readFile(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error(file.string() + ": cannot be opened");
    std::ostringstream bytes;
    bytes << in.rdbuf();
    const ReadResult result = readBoards(bytes.str());
    if (const auto* error = std::get_if<ReadError>(&result)) {
        throw std::runtime_error(file.string() + ":" + std::to_string(error->line) +
                                 ": not a board; `bitqueens-cli show` says why");
    }
    return std::get<std::vector<ReadBoard>>(result);
}

}  // namespace

NamedBoard randomBoard(int n, int percentBlocked) {
    std::mt19937_64 random(n * 100 + percentBlocked);
    Board board(n);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (static_cast<int>(random() % 100) < percentBlocked) board.set(square, Cell::Blocked);
    }
    return {"n" + std::to_string(n) + "-blocked" + std::to_string(percentBlocked), board};
}

std::vector<NamedBoard> randomBoards() {
    return {randomBoard(14, 10), randomBoard(15, 10), randomBoard(16, 5),  randomBoard(16, 10),
            randomBoard(16, 30), randomBoard(17, 10), randomBoard(18, 30), randomBoard(20, 50),
            randomBoard(24, 60), randomBoard(28, 70)};
}

std::vector<NamedBoard> boardsIn(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file()) files.insert(entry.path());
    }
    std::vector<NamedBoard> boards;
    for (const std::filesystem::path& file : files) {
        const std::vector<ReadBoard> read = readFile(file);
        for (const ReadBoard& one : read) {
            const std::string line = read.size() > 1 ? ":" + std::to_string(one.line) : "";
            boards.push_back({file.stem().string() + line, one.board});
        }
    }
    if (boards.empty()) throw std::runtime_error(folder.string() + " holds no board files");
    return boards;
}

TemporaryBoardFile::TemporaryBoardFile(const Board& board)
    : path_(std::filesystem::temp_directory_path() /
            ("bitqueens-bench-" + std::to_string(std::random_device()()) + ".in")) {
    std::ofstream out(path_, std::ios::binary);
    out << writeBoard(board) << std::flush;
    if (!out) throw std::runtime_error(path_.string() + ": cannot be written");
}

TemporaryBoardFile::~TemporaryBoardFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace bitqueens::bench
