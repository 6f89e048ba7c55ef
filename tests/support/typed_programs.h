#pragma once

#include <random>

#include "program/evaluator.h"
#include "program/presets.h"
#include "support/random_boards.h"

namespace bitqueens::test {

using BoxChanges = std::vector<std::pair<CodeBox, std::string>>;

/// The right program, but for these boxes.
inline SearchProgram rightProgramWith(const BoxChanges& changes) {
    BoxTexts texts = textsOf(Preset::Right);
    for (const auto& [box, text] : changes) texts[box] = text;
    return std::get<SearchProgram>(SearchProgram::parse(texts));
}

inline Mask valueOfText(const std::string& text, Variables variables = {},
                        IntType maskType = kInt) {
    const auto tree = std::get<SyntaxTree>(SyntaxTree::parse(
        text, grammarOf(text.starts_with("pos -=") ? CodeBox::CrossOff : CodeBox::Rd, maskType)));
    return Evaluator(tree, variables).value(tree.root());
}

template <class List>
auto pickFrom(Random& random, const List& list) {
    return list[pick(random, 0, static_cast<int>(list.size()) - 1)];
}

/// Any operators in any order, mostly without brackets, so that precedence decides.
inline std::string randomExpression(Random& random, CodeBox box, int operators) {
    constexpr std::array kNumbers = {
        "0",  "1",    "2",     "3",    "07",         "31",         "40u",
        "63", "0xFF", "0b101", "1ULL", "2147483647", "0x80000000", "0xFFFFFFFFFFFFFFFF"};
    constexpr std::array kBinary = {"*",  "/",  "%",  "+",  "-",  "<<", ">>", "<",
                                    "<=", ">",  ">=", "==", "!=", "&",  "^",  "|",
                                    "&&", "||", "+",  "-",  "^",  "*",  "|"};
    if (operators == 0) {
        if (pick(random, 0, 2) == 0) return pickFrom(random, kNumbers);
        return std::string(kVariableNames[pick(random, 0, grammarOf(box).inScope - 1)]);
    }
    const int onLeft = pick(random, 0, operators - 1);
    const bool unary = pick(random, 0, 3) == 0;
    std::string text =
        unary ? pickFrom(random, std::array{"~", "-", "!", "+", "~", "-", "(unsigned)", "(char)"})
              : randomExpression(random, box, onLeft) + ' ';
    if (!unary) text += pickFrom(random, kBinary);
    text += ' ' + randomExpression(random, box, operators - 1 - (unary ? 0 : onLeft));
    return pick(random, 0, 2) == 0 ? '(' + text + ')' : text;
}

/// The right program with one or two boxes replaced or disturbed. Many of these halt.
inline SearchProgram randomProgram(Random& random) {
    BoxChanges changes;
    for (int i = pick(random, 1, 2); i > 0; --i) {
        const CodeBox box = pickFrom(random, kBoxes);
        const std::string noise = randomExpression(random, box, pick(random, 0, 3));
        const std::string kept = box == CodeBox::CrossOff ? "pos - p" : textsOf(Preset::Right)[box];
        std::string text = noise;
        if (pick(random, 0, 1) == 0)
            text.insert(0, '(' + kept + ") " + pickFrom(random, std::array{"^ ", "& ", "| "}));
        changes.emplace_back(box, box == CodeBox::CrossOff ? "pos = " + text : text);
    }
    return rightProgramWith(changes);
}

inline std::string describe(const SearchProgram& program) {
    std::string text;
    for (const CodeBox box : kBoxes) text += program[box].text() + ";  ";
    return text;
}

}  // namespace bitqueens::test
