#include "program/whole_program.h"

#include <algorithm>
#include <limits>
#include <sstream>

#include "program/notation.h"

namespace bitqueens {
namespace {

using Node = Expression::Node;
using Op = Expression::Op;

/// Part of an expression, without the brackets round it.
struct Piece {
    std::string text;
    /// In C++, its type is Mask. In Python, its value is sure to fit in 64 unsigned bits.
    bool is64Bits = false;
    bool needsBrackets = false;

    std::string asOperand() const { return needsBrackets ? '(' + text + ')' : text; }
    Piece passedTo(const std::string& function) const {
        return {function + '(' + text + ')', true};
    }
};

/// As it was typed, in whatever base, but with no suffix.
std::string digitsOf(const Node& number, const Expression& expression) {
    std::string digits = number.place.in(expression.text());
    std::erase_if(digits, [](char c) {
        return std::string_view("() \tuUlL").find(c) != std::string_view::npos;
    });
    return number.number <= 7 && digits.find_first_of("xXbB") == std::string::npos
               ? std::to_string(number.number)  // Python refuses 07.
               : digits;
}

std::string unaryText(std::string_view symbol, const Piece& operand) {
    const std::string text = operand.asOperand();
    // C would read `- -x` without its space as a decrement.
    return std::string(symbol) + (text.starts_with(symbol) && symbol != "!" ? " " : "") + text;
}

std::string binaryText(const Piece& left, std::string_view symbol, const Piece& right) {
    return left.asOperand() + ' ' + std::string(symbol) + ' ' + right.asOperand();
}

/// What is not a Mask is a small int that is never negative: n, k, a number or a truth value.
class CppWriter {
public:
    explicit CppWriter(const Expression& expression) : expression_(expression) {}

    Piece write(const Node& node) const {
        Piece piece = node.isLeaf() ? leaf(node) : operation(node);
        piece.needsBrackets = node.bracketed && !node.isLeaf();
        return piece;
    }

private:
    Piece leaf(const Node& node) const {
        if (node.op == Op::Name)
            return {std::string(nameOf(node.variable)),
                    !node.is(Variable::N) && !node.is(Variable::K)};
        const Piece number{digitsOf(node, expression_)};
        return node.number > std::numeric_limits<std::int32_t>::max() ? widened(node, number)
                                                                      : number;
    }

    static Piece widened(const Node& node, const Piece& piece) {
        if (piece.is64Bits) return piece;
        return node.op == Op::Number ? Piece{piece.text + "ULL", true} : piece.passedTo("Mask");
    }

    Piece operation(const Node& node) const {
        const Node& leftNode = expression_.nodes()[node.left];
        Piece left = write(leftNode);
        const bool arithmetic = !node.isTruth();
        if (node.right < 0)
            return {unaryText(symbolOf(node.op), arithmetic ? widened(leftNode, left) : left),
                    arithmetic};

        const Node& rightNode = expression_.nodes()[node.right];
        Piece right = write(rightNode);
        // A shift has the type of its left side. Elsewhere one Mask is enough.
        if (node.op == Op::ShiftLeft || node.op == Op::ShiftRight) {
            left = widened(leftNode, left);
        } else if (arithmetic && !left.is64Bits && !right.is64Bits) {
            rightNode.op == Op::Number ? right = widened(rightNode, right)
                                       : left = widened(leftNode, left);
        }
        return {binaryText(left, symbolOf(node.op), right), arithmetic};
    }

    const Expression& expression_;
};

/// The low 64 bits of a sum, a product or a bitwise result depend only on the low 64 bits of its
/// operands. So a value is cut only where its higher bits would matter.
class PythonWriter {
public:
    explicit PythonWriter(const Expression& expression) : expression_(expression) {}

    Piece cut(const Node& node) const {
        const Piece piece = number(node);
        return piece.is64Bits ? piece : piece.passedTo("u64");
    }

    /// Where only true or false matters.
    Piece condition(const Node& node) const {
        if (!node.isTruth()) return cut(node);
        const Node& left = expression_.nodes()[node.left];
        if (node.op == Op::LogicalNot)
            return {"not " + condition(left).asOperand(), true, node.bracketed};
        const Node& right = expression_.nodes()[node.right];
        const std::string text =
            node.op < Op::LogicalNot
                ? binaryText(cut(left), symbolOf(node.op), cut(right))
                : binaryText(condition(left), node.op == Op::LogicalAnd ? "and" : "or",
                             condition(right));
        return {text, true, node.bracketed};
    }

private:
    Piece number(const Node& node) const {
        if (node.op == Op::Name) return {std::string(nameOf(node.variable)), true};
        if (node.op == Op::Number) return {digitsOf(node, expression_), true};
        // The brackets also undo Python's own precedence, and its chains such as `a < b < c`.
        if (node.isTruth()) return {"1 if " + condition(node).text + " else 0", true, true};
        if (node.right >= 0) return arithmetic(node);
        return {unaryText(symbolOf(node.op), number(expression_.nodes()[node.left])), false,
                node.bracketed};
    }

    Piece arithmetic(const Node& node) const {
        const Node& leftNode = expression_.nodes()[node.left];
        const Node& rightNode = expression_.nodes()[node.right];
        const bool shrinks =
            node.op == Op::Divide || node.op == Op::Remainder || node.op == Op::ShiftRight;
        const Piece left = shrinks ? cut(leftNode) : number(leftNode);
        Piece right = shrinks || node.op == Op::ShiftLeft ? cut(rightNode) : number(rightNode);
        // `pos &= a | b` is written out as `pos & (a | b)`.
        if (expression_.isCompoundAssignment() && &node == &expression_.root() &&
            !rightNode.isLeaf())
            right.needsBrackets = true;

        bool fits = shrinks;
        if (node.op == Op::And) fits = left.is64Bits || right.is64Bits;
        if (node.op == Op::Or || node.op == Op::Xor) fits = left.is64Bits && right.is64Bits;
        return {binaryText(left, node.op == Op::Divide ? "//" : symbolOf(node.op), right), fits,
                node.bracketed};
    }

    const Expression& expression_;
};

}  // namespace

std::string exactCpp(CodeBox box, const Expression& expression) {
    const CppWriter writer(expression);
    const Node& root = expression.root();
    if (expression.isCompoundAssignment())
        return "pos " + std::string(symbolOf(root.op)) + "= " +
               writer.write(expression.nodes()[root.right]).text;
    return (box == CodeBox::CrossOff ? "pos = " : "") + writer.write(root).text;
}

std::string exactPython(CodeBox box, const Expression& expression) {
    const PythonWriter writer(expression);
    if (box == CodeBox::Stop) return writer.condition(expression.root()).text;
    return (box == CodeBox::CrossOff ? "pos = " : "") + writer.cut(expression.root()).text;
}

namespace {

// A line that starts with a letter and a tab is there only with Files, Rows to read, Pins, or an
// Array of blocks. $0 to $3 stand for a note, the function, the value of `all` and the first call.
constexpr std::string_view kCppProgram =
    "#include <cstdio>\n"
    "\n"
    "typedef unsigned long long $MASK;\n"
    "int n;\n"
    "$MASK all, count;\n"
    "A\t$MASK blocked[65];\n"
    "\n"
    "$1\n"
    "int main() {\n"
    "F\t  freopen(\"$STEM.in\", \"r\", stdin);\n"
    "F\t  freopen(\"$STEM.out\", \"w\", stdout);\n"
    "  scanf(\"%d\", &n);\n"
    "R\t  for (int k = 0; k < n; k++) {\n"
    "R\t    char line[70] = \"\";\n"
    "R\t    scanf(\"%69s\", line);\n"
    "R\t    for (int j = 0; j < n; j++)\n"
    "R\t      if (line[j] == '.') blocked[k] |= 1ULL << $BIT;\n"
    "P\t    for (int j = 0; j < n; j++)\n"
    "P\t      if (line[j] == 'Q') blocked[k] |= ((1ULL << n) - 1) ^ (1ULL << $BIT);\n"
    "R\t  }\n"
    "  all = $2;\n"
    "  $3;\n"
    "  printf(\"%llu\\n\", count);\n"
    "}\n";

constexpr std::string_view kPythonProgram =
    "import sys\n"
    "\n"
    "F\tsys.stdin = open(\"$STEM.in\")\n"
    "F\tsys.stdout = open(\"$STEM.out\", \"w\")\n"
    "words = sys.stdin.read().split()\n"
    "n = int(words[0])\n"
    "A\tblocked = [0] * 65\n"
    "R\tfor k, line in enumerate(words[1:n + 1]):\n"
    "R\t    for j, square in enumerate(line):\n"
    "R\t        if square == \".\":\n"
    "R\t            blocked[k] |= 1 << $BIT\n"
    "P\t        if square == \"Q\":\n"
    "P\t            blocked[k] |= ((1 << n) - 1) ^ (1 << $BIT)\n"
    "count = 0\n"
    "$0 all = $2\n"
    "\n"
    "$1\n"
    "$3\n"
    "print(count)\n";

std::string linesWanted(std::string_view pattern, const ProgramForm& form, bool withArray) {
    std::string wanted = form.usesStandardStreams ? "" : "F";
    if (withArray) wanted += 'A';
    if (form.task != Task::OpenBoard) wanted += "AR";
    if (form.task == Task::PinnedBoard) wanted += 'P';
    std::string kept;
    std::istringstream lines{std::string(pattern)};
    for (std::string line; std::getline(lines, line);) {
        const bool optional = line.find('\t') == 1;
        if (!optional || wanted.find(line.front()) != std::string::npos)
            kept += line.substr(optional ? 2 : 0) + '\n';
    }
    return kept;
}

struct Parts {
    Listing listing;
    std::string start;
    bool python = false;
    std::string_view maskType = "Mask";
    std::string_view note;
    bool readsBlocked = false;
};

std::string programAround(const Parts& parts, const Notation& notation, const ProgramForm& form) {
    const Listing& listing = parts.listing;
    std::string function;
    for (int i = listing.spans.at(Instruction::Enter).line; i < std::ssize(listing.lines); ++i)
        function += listing.lines[i] + '\n';
    const std::string frame =
        filledIn(linesWanted(parts.python ? kPythonProgram : kCppProgram, form, parts.readsBlocked),
                 {{"$MASK", parts.maskType},
                  {"$STEM", fileStemOf(form.task)},
                  {"$BIT", form.bit0 == BitOrder::Right ? "(n - 1 - j)" : "j"}});
    // These are in the teacher's names already.
    return filledIn(notation.renamed(frame), {{"$0 ", parts.note},
                                              {"$1", function},
                                              {"$2", parts.start},
                                              {"$3", listing.textOf(Instruction::Finish)}});
}

}  // namespace

Task taskOf(const Board& board) {
    if (board.countOf(Cell::Pinned) > 0) return Task::PinnedBoard;
    return board.countOf(Cell::Blocked) > 0 ? Task::BlockedBoard : Task::OpenBoard;
}

const char* fileStemOf(Task task) {
    return task == Task::OpenBoard ? "mathgame" : "queens";
}

std::string wholeProgram(const Notation& notation, ProgramForm form, Fault fault) {
    const bool python = notation.style() == ListingStyle::Python;
    // In C++ the listing's `1 << n` would overflow an int.
    return programAround({.listing = listingOf(notation, fault, form.task != Task::OpenBoard),
                          .start = notation.renamed(python ? "(1 << n) - 1" : "(1ULL << n) - 1"),
                          .python = python,
                          .maskType = notation.style() == ListingStyle::Contest ? "ull" : "Mask"},
                         notation, form);
}

std::string wholeProgram(const Notation& notation, ProgramForm form, const SearchProgram& program,
                         ProgramLanguage language) {
    const bool python = language == ProgramLanguage::Python;
    BoxTexts texts;
    for (const CodeBox box : kBoxes)
        texts[box] = notation.renamed((python ? exactPython : exactCpp)(box, program[box]));
    const bool withK = mentionsK(program.texts());
    return programAround(
        {.listing = (python ? pythonSkeletonOf : skeletonOf)(notation, texts, withK),
         .start = texts[CodeBox::All],
         .python = python,
         .note = python ? kPythonU64 : "",
         .readsBlocked = program.reads(Variable::Blocked)},
        notation, form);
}

}  // namespace bitqueens
