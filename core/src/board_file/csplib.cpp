#include <algorithm>

#include "board_file/decode.h"
#include "board_file/forms.h"

namespace bitqueens::board_file {
namespace {

using enum ReadError::Cause;
using View = std::u32string_view;

/// A cursor over the words, numbers and punctuation of a file, without its `$` comments.
class Tokens {
public:
    explicit Tokens(View text) : rest_(text) { take(); }

    /// Empty at the end.
    View peek() const { return token_; }
    int line() const { return line_; }

    View take() {
        const View taken = token_;
        int lineEnds = 0;
        while (!rest_.empty() && isOneOf(rest_[0], U" \t\n$")) {
            if (rest_[0] == U'\n') ++lineEnds;
            rest_.remove_prefix(rest_[0] == U'$' ? std::min(rest_.find(U'\n'), rest_.size()) : 1);
        }
        if (!rest_.empty()) line_ += lineEnds;
        token_ = rest_.substr(0, std::max<std::size_t>(1, rest_.find_first_of(U" \t\n$=[](){},;")));
        rest_.remove_prefix(token_.size());
        return taken;
    }

    bool accept(View token) { return token_ == token && !take().empty(); }

    ReadError unexpected() const {
        return {.cause = BadParameters, .line = line_, .text = excerpt(token_)};
    }

private:
    View rest_;
    View token_;
    int line_ = 1;
};

/// Moves on to the value of the next `letting NAME =`, or to the end.
bool findValue(Tokens& tokens, View name) {
    while (!tokens.peek().empty()) {
        if (tokens.take() == U"letting" && tokens.accept(name) &&
            (tokens.accept(U"=") || tokens.accept(U"be"))) {
            return true;
        }
    }
    return false;
}

/// The first parameter that is neither the size nor the blocks.
std::optional<ReadError> otherParameterIn(View text) {
    for (Tokens tokens(text); !tokens.peek().empty();) {
        if (tokens.take() != U"letting" || tokens.peek() == U"n" || tokens.peek() == U"blocks")
            continue;
        const ReadError error{OtherProblem, tokens.line(), 0, 0, excerpt(tokens.take())};
        if (tokens.accept(U"=") || tokens.accept(U"be")) return error;
    }
    return std::nullopt;
}

/// A matrix may end with the range of its index, as in `[1,2; int(1..2)]`.
bool closeList(Tokens& tokens) {
    if (tokens.accept(U";")) {
        while (!tokens.peek().empty() && tokens.peek() != U"]") tokens.take();
    }
    return tokens.accept(U"]");
}

std::optional<ReadError> readBlock(Tokens& tokens, Board& board) {
    const int line = tokens.line();
    std::array<View, 2> numbers;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (!tokens.accept(i == 0 ? U"[" : U",") || !integerOf(tokens.peek()))
            return tokens.unexpected();
        numbers[i] = tokens.take();
    }
    if (!closeList(tokens)) return tokens.unexpected();
    const Square square{*integerOf(numbers[0]) - 1, *integerOf(numbers[1]) - 1};
    if (!board.contains(square)) {
        return ReadError{OffBoard, line, board.size(), 1,
                         excerpt(numbers[0]) + ',' + excerpt(numbers[1])};
    }
    board.set(square, Cell::Blocked);
    return std::nullopt;
}

}  // namespace

bool isCsplib(View text) {
    if (text.find(U"letting") == View::npos) return false;
    Tokens blocks(text);
    Tokens sizes(text);
    return findValue(blocks, U"blocks") || (findValue(sizes, U"n") && otherParameterIn(text));
}

OneBoard readCsplib(View text) {
    Tokens sizes(text);
    if (!findValue(sizes, U"n") || !integerOf(sizes.peek())) return sizes.unexpected();
    const int size = *integerOf(sizes.peek());
    if (size < 1 || size > kMaxSize) {
        return ReadError{.cause = BadSize, .line = sizes.line(), .text = excerpt(sizes.peek())};
    }
    ReadBoard read{Board(size), sizes.line()};

    if (const auto error = otherParameterIn(text)) return *error;
    Tokens blocks(text);
    findValue(blocks, U"blocks");
    if (!blocks.accept(U"[")) return blocks.unexpected();
    while (blocks.peek() == U"[") {
        if (const auto error = readBlock(blocks, read.board)) return *error;
        if (!blocks.accept(U",")) break;
    }
    if (!closeList(blocks)) return blocks.unexpected();
    if (!blocks.peek().empty() && blocks.peek() != U"letting") return blocks.unexpected();
    // A file holds one board, and a second must not pass unseen.
    if (findValue(sizes, U"n")) return sizes.unexpected();
    if (findValue(blocks, U"blocks")) return blocks.unexpected();
    return read;
}

}  // namespace bitqueens::board_file
