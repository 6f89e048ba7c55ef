// CSPLib problem 80, Blocked n-Queens. It needs no test framework, so benchmarks use it too.
#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "board_io/board_file.h"

namespace bitqueens::test {

struct CsplibBoard {
    std::string name;
    Board board;
    bool solvable = false;
};

/// Throws if the reader refuses the file.
inline std::vector<ReadBoard> boardsInFile(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(in), {});
    return std::get<std::vector<ReadBoard>>(readBoards(bytes));
}

/// The boards with their published answers, given the folder of public data.
inline std::vector<CsplibBoard> csplibBoards(const std::filesystem::path& publicData) {
    const std::filesystem::path folder = publicData / "csplib-080";
    std::ifstream answers(folder / "answers.tsv");
    std::string header;
    std::getline(answers, header);
    std::vector<CsplibBoard> boards;
    for (std::string name, size, answer; answers >> name >> size >> answer;) {
        boards.push_back({name, boardsInFile(folder / name).at(0).board, answer == "yes"});
    }
    return boards;
}

}  // namespace bitqueens::test
