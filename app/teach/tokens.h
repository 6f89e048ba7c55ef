#pragma once

#include "expression.h"

namespace bitqueens {

struct Token {
    enum class Kind { Number, Name, Symbol, End };

    Kind kind = Kind::End;
    std::string_view text;
    TextRange place;
    Mask number = 0;
};

/// The last token is always `End`. Throws SyntaxError.
std::vector<Token> tokensOf(std::string_view text);

}  // namespace bitqueens
