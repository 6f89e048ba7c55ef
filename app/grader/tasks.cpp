#include "grader/tasks.h"

#include <sstream>

namespace bitqueens::check {
namespace {

std::string caseText(const TaskRules& rules, const Board& board) {
    std::string text = rules.hasOneSize() ? "" : std::to_string(board.size()) + '\n';
    for (int row = 0; rules.hasBlocks() && row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            text += rules.squares[board.at({row, column}) == Cell::Blocked ? 1 : 0];
        }
        text += '\n';
    }
    return text;
}

std::optional<Board> readCase(const TaskRules& rules, int size, std::istream& in) {
    if (size < 1 || size > rules.largestSize) return std::nullopt;
    Board board(size);
    for (int row = 0; rules.hasBlocks() && row < size; ++row) {
        std::string squares;
        in >> squares;
        if (std::ssize(squares) != size ||
            squares.find_first_not_of(rules.squares) != std::string::npos) {
            return std::nullopt;
        }
        for (int column = 0; column < size; ++column) {
            if (squares[column] == rules.squares[1]) board.set({row, column}, Cell::Blocked);
        }
    }
    return board;
}

}  // namespace

std::string lastInputOf(Task task, const Board& board) {
    return caseText(rulesOf(task), board) + (rulesOf(task).manyCases ? "0\n" : "");
}

Task likelyTask(std::string_view source) {
    const auto holds = [&](std::string_view text) { return source.find(text) != source.npos; };
    if (holds("totalNQueens")) return Task::Leetcode;
    const bool namesSquare = holds("'.'") || holds("'*'") || holds(R"(".")") || holds(R"("*")");
    return namesSquare ? Task::Blocked : Task::Open;
}

std::string inputOf(Task task, const Board& board) {
    const TaskRules& rules = rulesOf(task);

    Board first(5);
    first.set({0, 1}, Cell::Blocked);
    return (rules.manyCases ? caseText(rules, first) : "") + lastInputOf(task, board);
}

std::optional<std::vector<Board>> casesIn(Task task, const std::string& input) {
    const TaskRules& rules = rulesOf(task);
    std::istringstream in(input);
    std::vector<Board> boards;
    while (!(in >> std::ws).eof()) {
        int size = rules.largestSize;
        if (!rules.hasOneSize() && !(in >> size)) return std::nullopt;
        if (size == 0 && rules.manyCases) break;
        const std::optional<Board> board = readCase(rules, size, in);
        if (!board) return std::nullopt;
        boards.push_back(*board);
    }
    if (boards.empty() || (boards.size() > 1 && !rules.manyCases)) return std::nullopt;
    return boards;
}

}  // namespace bitqueens::check
