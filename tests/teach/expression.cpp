#include "expression.h"

#include <cctype>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace bitqueens::test {
namespace {

struct Binary {
    std::string_view symbol;
    int precedence;
    std::function<Mask(Mask, Mask)> apply;
};

const std::vector<Binary> kBinaries = {
    {"-=", 0, std::minus{}},
    {"|", 1, std::bit_or{}},
    {"&", 2, std::bit_and{}},
    {"==", 3, std::equal_to{}},
    {"!=", 3, std::not_equal_to{}},
    {"<<", 4, [](Mask a, Mask b) { return a << b; }},
    {">>", 4, [](Mask a, Mask b) { return a >> b; }},
    {"+", 5, std::plus{}},
    {"-", 5, std::minus{}},
};

struct Parser {
    std::string_view rest;
    const std::map<std::string, Mask>& variables;

    bool take(std::string_view symbol) {
        if (!rest.starts_with(symbol)) return false;
        rest.remove_prefix(symbol.size());
        return true;
    }

    Mask operand() {
        if (take("~")) return ~operand();
        if (take("-")) return Mask{0} - operand();
        if (take("(")) {
            const Mask value = expression(0);
            take(")");
            return value;
        }
        const std::string word(rest.substr(0, rest.find_first_of("-+|&=!<>)")));
        take(word);
        return std::isdigit(word.at(0)) != 0 ? std::stoull(word) : variables.at(word);
    }

    const Binary* nextBinary() const {
        for (const Binary& binary : kBinaries) {
            if (rest.starts_with(binary.symbol)) return &binary;
        }
        return nullptr;
    }

    Mask expression(int precedence) {
        Mask value = operand();
        while (const Binary* binary = nextBinary()) {
            if (binary->precedence < precedence) break;
            take(binary->symbol);
            value = binary->apply(value, expression(binary->precedence + 1));
        }
        return value;
    }
};

}  // namespace

Mask evaluate(const std::string& text, const std::map<std::string, Mask>& variables) {
    std::string packed = text;
    std::erase(packed, ' ');
    Parser parser{packed, variables};
    const Mask value = parser.expression(0);
    if (!parser.rest.empty()) throw std::invalid_argument("not an expression: " + text);
    return value;
}

}  // namespace bitqueens::test
