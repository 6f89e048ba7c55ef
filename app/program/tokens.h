#pragma once

#include "program/syntax_tree.h"

namespace bitqueens {

struct Token {
    enum class Kind { Number, Name, Symbol, End };

    Kind kind = Kind::End;
    std::string_view text;
    TextRange place;
    Mask number = 0;
    IntType type;
};

/// The sign or the space in whose place a web page or a Chinese keyboard puts that character. 0 for
/// any other.
char lookalikeOf(char32_t code);

/// The last token is always `End`. Throws SyntaxError.
std::vector<Token> tokensOf(std::string_view text, const Grammar& grammar);

/// A number as a person gives it for a variable: in decimal, hex or binary. Those two may give the
/// bits of a negative one. Nothing if it is no number, or does not fit.
std::optional<Mask> readValue(std::string_view text, IntType type);

}  // namespace bitqueens
