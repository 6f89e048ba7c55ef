// CSPLib problem 80, Blocked n-Queens. It needs no test framework, so benchmarks use it too.
#pragma once

#include <bitqueens/board.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace bitqueens::test {

struct CsplibBoard {
    std::string name;
    Board board;
    bool solvable = false;
};

/// The numbers in such a file are the size, and then each block's row and column from 1.
inline Board readCsplibBoard(const std::filesystem::path& file) {
    std::ifstream in(file);
    std::string text(std::istreambuf_iterator<char>(in), {});
    text.erase(0, text.find("letting"));
    std::ranges::replace_if(
        text, [](char c) { return c < '0' || c > '9'; }, ' ');
    std::istringstream numbers(text);
    int size = 0;
    numbers >> size;
    Board board(size);
    for (int row = 0, column = 0; numbers >> row >> column;) {
        board.set({row - 1, column - 1}, Cell::Blocked);
    }
    return board;
}

/// The boards with their published answers, given the folder of public data.
inline std::vector<CsplibBoard> csplibBoards(const std::filesystem::path& publicData) {
    const std::filesystem::path folder = publicData / "csplib-080";
    std::ifstream answers(folder / "answers.tsv");
    std::string header;
    std::getline(answers, header);
    std::vector<CsplibBoard> boards;
    for (std::string name, size, answer; answers >> name >> size >> answer;) {
        boards.push_back({name, readCsplibBoard(folder / name), answer == "yes"});
    }
    return boards;
}

}  // namespace bitqueens::test
