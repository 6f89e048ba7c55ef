#include <gtest/gtest.h>

#include "board_io/board_file.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

using enum ReadError::Cause;
using namespace std::string_literals;
using Boards = std::vector<Board>;

Boards boardsIn(std::string_view bytes, const ReadOptions& options = {}) {
    const ReadResult result = readBoards(bytes, options);
    Boards boards;
    if (const auto* read = std::get_if<std::vector<ReadBoard>>(&result)) {
        for (const ReadBoard& one : *read) boards.push_back(one.board);
    }
    return boards;
}

/// Blocked at 1,2 and pinned at 3,1, counted from 1.
Board sample() {
    Board board(3);
    board.set({0, 1}, Cell::Blocked);
    board.set({2, 0}, Cell::Pinned);
    return board;
}

TEST(BoardFile, WritesTheSizeAndThenTheRows) {
    EXPECT_EQ(writeBoard(sample()), "3\n*.*\n***\nQ**\n");
}

TEST(BoardFile, ReadsWhatItWrites) {
    test::forRandomBoards(200, [](const Board& board, test::Random& random) {
        const Board second = test::smallBoard(random);
        EXPECT_EQ(boardsIn(writeBoard(board)), Boards{board});
        EXPECT_EQ(boardsIn(writeBoard(board) + writeBoard(second)), (Boards{board, second}));
    });
}

TEST(BoardFile, ReadsWhatItWritesHoweverManySquaresAreBlocked) {
    for (const int size : {1, 2, 4, 10, 64}) {
        Board board(size);
        for (int square = 0; square < size * size; ++square) {
            board.set({square / size, square % size}, square == 5 ? Cell::Pinned : Cell::Blocked);
            if (size < 64 || square % 61 == 8) {
                EXPECT_EQ(boardsIn(writeBoard(board), {.mayBeAnswers = true}), Boards{board});
            }
        }
    }
}

TEST(BoardFile, ReadsABoardHoweverItWasSaved) {
    for (const char* text : {
             "3\r\n*.*\r\n***\r\nQ**\r\n",
             "3\r*.*\r***\rQ**\r",
             "\uFEFF3\n*.*\n***\nQ**",
             "\n\n3\n\n*.*\n \n***\nQ**\n\n",
             "  3 \n\t*.*  \n  ***\t\n\u3000Q**\u00A0\n",
             "3\r\n*.*\r\n***\r\nQ**\r\n\x1A",
             "３\n＊．＊\n＊＊＊\nＱ＊＊\n",
             "3\n*。*\n***\nQ**\n",
             "3\n格.格\n格格格\nQ格格\n",
             "3\n😀.😀\n😀😀😀\nQ😀😀\n",
         }) {
        EXPECT_EQ(boardsIn(text), Boards{sample()}) << text;
    }
}

TEST(BoardFile, ALoneNumberIsTheNextSizeAndZeroEndsTheFile) {
    EXPECT_EQ(boardsIn("64"), Boards{Board(64)});
    EXPECT_EQ(boardsIn("3\n10\n1\n0\n"), (Boards{Board(3), Board(10), Board(1)}));
    EXPECT_EQ(boardsIn("8\n3\n*.*\n***\nQ**\n\uFEFF4\n"), (Boards{Board(8), sample(), Board(4)}));
}

TEST(BoardFile, TellsTheLineOnWhichEachBoardStarts) {
    const auto boards = std::get<std::vector<ReadBoard>>(readBoards("\r\n1\r\n*\r\n\r\n8\r\n"));
    ASSERT_EQ(boards.size(), 2U);
    EXPECT_EQ(boards[0].line, 2);
    EXPECT_EQ(boards[1].line, 5);
}

TEST(BoardFile, OtherCharactersMayMeanBlocked) {
    EXPECT_EQ(boardsIn("3\n.#.\n...\nQ..\n", {"x#"}), Boards{sample()});
    EXPECT_EQ(boardsIn("3\n□■□\n□□□\nQ□□\n", {"■"}), Boards{sample()});
    EXPECT_EQ(boardsIn("3\n101\n111\nQ11\n", {"0"}), Boards{sample()});
    EXPECT_EQ(boardsIn("3\né.格\n123\nQ😀q\n", {"."}), Boards{sample()});
    EXPECT_EQ(boardsIn("3\n0.0\n0Q0\n100\n", {.queenCharacters = "1"}), Boards{sample()});
}

TEST(BoardFile, LocatesWhatItCannotRead) {
    const std::vector<std::pair<std::string, ReadError>> cases{
        {"", {Empty}},
        {"\uFEFF \r\n\n", {Empty}},
        {"8\n\0\1"s, {NotText}},
        {"2\r\n**\r\n*\x81\r\n", {NotUtf8, 3}},
        {"1\n\xE4\xB8", {NotUtf8, 2}},
        {"\xA3\xAA\xA3\xAE\n\xA3\xAA\xA3\xAA\n", {NotUtf8, 1}},
        {"Mine\n\xA3\xAA\xA3\xAE\n\xA3\xAA\xA3\xAE\n\xA3\xAA\xA3\xAE\n\xA3\xAA\xA3\xAE\n8\n",
         {NotUtf8, 2}},
        {"0\n", {BadSize, 1, 0, 0, "0"}},
        {"65\n", {BadSize, 1, 0, 0, "65"}},
        {"-3\n", {BadSize, 1, 0, 0, "-3"}},
        {"8\n100\n9\n", {BadSize, 2, 0, 0, "100"}},
        {"100000000000000000000", {BadSize, 1, 0, 0, "100000000000000000000"}},
        {"8\t3\n", {MissingHoles, 2, 3, 0}},
        {"2\n**\n**\neight\n", {ExpectedSize, 4, 0, 0, "eight"}},
        {std::string(99, 'z'), {ExpectedSize, 1, 0, 0, std::string(24, 'z') + "…"}},
        {"3\n***\n\n**\n***\n", {RowLength, 4, 3, 2, "**"}},
        {"3\n格格格格\n", {RowLength, 2, 3, 4, "格格格格"}},
        {"3\n***\n***\n", {MissingRows, 4, 3, 2}},
        {"3\n***\n4\n", {MissingRows, 3, 3, 1}},
        {"2\n**\n**\n*.\n", {ExtraRow, 4, 2, 3, "*."}},
        {"3\n101\n111\n111\n", {TwoSymbols, 2, 0, 0, "10"}},
    };
    for (const auto& [text, expected] : cases) {
        SCOPED_TRACE(text);
        const ReadResult result = readBoards(text);
        const auto* error = std::get_if<ReadError>(&result);
        ASSERT_NE(error, nullptr);
        EXPECT_EQ(error->cause, expected.cause);
        EXPECT_EQ(error->line, expected.line);
        EXPECT_EQ(error->expected, expected.expected);
        EXPECT_EQ(error->found, expected.found);
        EXPECT_EQ(error->text, expected.text);
    }
}

TEST(BoardFile, ALostOrDoubledSquareIsNeverReadAsABoard) {
    test::forRandomBoards(200, [](const Board& board, test::Random& random) {
        if (board.size() == 1) return;
        const std::string text = writeBoard(board);
        const std::size_t at =
            text.find('\n') + 1 +
            static_cast<std::size_t>(board.size() + 1) * test::pick(random, 0, board.size() - 1);
        EXPECT_EQ(boardsIn(std::string(text).erase(at, 1)), Boards{});
        EXPECT_EQ(boardsIn(std::string(text).insert(at, "*")), Boards{});
    });
}

}  // namespace
}  // namespace bitqueens
