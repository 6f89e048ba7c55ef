#include "program/whole_program.h"

#include <fmt/format.h>
#include <algorithm>
#include <limits>
#include <sstream>

#include "program/notation.h"

namespace bitqueens {
namespace {

std::string pythonNameOf(IntType type) {
    return (type.isSigned ? 'i' : 'u') + std::to_string(type.bits);
}

/// Python's integers have no limit. The low bits of a sum, a product or a bitwise result depend
/// only on the low bits of its operands, so a value is cut to its C++ type only where the others
/// would matter.
class PythonWriter {
public:
    PythonWriter(const SyntaxTree& tree, bool mayOverflow)
        : tree_(tree), mayOverflow_(mayOverflow) {}

    std::string statement(CodeBox box, IntType maskType) const {
        if (box == CodeBox::Stop) return condition(tree_.root()).text;
        return (box == CodeBox::CrossOff ? "pos = " : "") + exactAs(tree_.root(), maskType).text;
    }

private:
    struct Piece {
        std::string text;
        /// It has the value that C++ gives, and not only its low bits.
        bool exact = false;
        bool needsBrackets = false;

        std::string asOperand() const { return needsBrackets ? '(' + text + ')' : text; }
    };

    const Node& at(int place) const { return tree_.nodes()[place]; }

    static Piece cut(const Piece& piece, IntType type) {
        return {pythonNameOf(type) + '(' + piece.text + ')', true};
    }

    /// Right in as many bits as `type` has.
    Piece lowBitsAs(const Node& node, IntType type) const {
        Piece piece = write(node);
        if (!piece.exact && node.type.bits < type.bits) piece = cut(piece, node.type);
        const bool fits = node.op == Op::Number
                              ? node.number <= lowBits(type.bits - 1)
                              : node.type == type || (node.type.bits < type.bits &&
                                                      (type.isSigned || !node.type.isSigned));
        piece.exact = piece.exact && fits;
        return piece;
    }

    Piece exactAs(const Node& node, IntType type) const {
        const Piece piece = lowBitsAs(node, type);
        return piece.exact ? piece : cut(piece, type);
    }

    /// Where only true or false matters.
    Piece condition(const Node& node) const {
        if (node.op == Op::LogicalNot)
            return {"not " + condition(at(node.left)).asOperand(), true, node.bracketed};
        if (node.op < Op::Less || node.op > Op::LogicalOr) return exactAs(node, node.type);
        const bool logical = node.op >= Op::LogicalAnd;
        const auto side = [&](int place) {
            return (logical ? condition(at(place)) : exactAs(at(place), node.operandType))
                .asOperand();
        };
        const std::string_view symbol = !logical                    ? symbolOf(node.op)
                                        : node.op == Op::LogicalAnd ? "and"
                                                                    : "or";
        return {fmt::format("{} {} {}", side(node.left), symbol, side(node.right)), true,
                node.bracketed};
    }

    Piece write(const Node& node) const {
        const auto argument = [&] { return exactAs(at(node.left), node.operandType).text; };
        if (node.op == Op::Name) return {tree_.variables()[node.variable].name, true};
        if (node.op == Op::Number)
            return {fmt::format(fmt::runtime(node.place.in(tree_.text()).find_first_of("xXbB") !=
                                                     std::string::npos
                                                 ? "{:#x}"
                                                 : "{}"),
                                node.number),
                    true};
        if (node.op == Op::Cast && node.type == kBool)
            return {"1 if " + condition(at(node.left)).text + " else 0", true, true};
        // The brackets also undo Python's own precedence, and its chains such as `a < b < c`.
        if (node.type == kBool && node.op != Op::Conditional)
            return {"1 if " + condition(node).text + " else 0", true, true};
        switch (node.op) {
            case Op::Cast: return {argument(), true, true};
            case Op::Popcount: return {"bin(" + argument() + ").count(\"1\")", true};
            case Op::Parity: return {"bin(" + argument() + ").count(\"1\") % 2", true, true};
            case Op::Clz:
                return {fmt::format("{} - ({}).bit_length()", node.operandType.bits, argument()),
                        true, true};
            case Op::Ctz:
                return {fmt::format("(({0}) & -({0})).bit_length() - 1", argument()), true, true};
            case Op::Conditional:
                return {
                    fmt::format("{} if {} else {}", exactAs(at(node.left), node.type).asOperand(),
                                condition(at(node.condition)).text,
                                exactAs(at(node.right), node.type).asOperand()),
                    true, true};
            default:
                return node.op == Op::Assign && !node.compound
                           ? lowBitsAs(at(node.right), node.type)
                           : arithmetic(node);
        }
    }

    Piece arithmetic(const Node& node) const {
        const Op op = node.arithmetic();
        const IntType type = node.operandType;
        const bool divides = op == Op::Divide || op == Op::Remainder;
        const Piece left = divides || op == Op::ShiftRight ? exactAs(at(node.left), type)
                                                           : lowBitsAs(at(node.left), type);
        const bool staysInType = type.isSigned && !mayOverflow_ && op != Op::ShiftLeft;
        if (node.right < 0)
            return {std::string(symbolOf(op)) + left.asOperand(),
                    left.exact && (staysInType || (op == Op::Invert && type.isSigned)),
                    node.bracketed};

        Piece right = isShift(op) ? exactAs(at(node.right), at(node.right).type)
                      : divides   ? exactAs(at(node.right), type)
                                  : lowBitsAs(at(node.right), type);
        // `pos &= a | b` is written out as `pos & (a | b)`.
        if (node.compound && !at(node.right).isLeaf()) right.needsBrackets = true;
        const bool exact = type == node.type && left.exact && right.exact &&
                           (staysInType || divides || op >= Op::ShiftRight);
        if (divides && type.isSigned)
            return {fmt::format("div({}, {})[{}]", left.text, right.text, op == Op::Divide ? 0 : 1),
                    exact};
        return {fmt::format("{} {} {}", left.asOperand(), op == Op::Divide ? "//" : symbolOf(op),
                            right.asOperand()),
                exact, node.bracketed};
    }

    const SyntaxTree& tree_;
    bool mayOverflow_;
};

/// Those of the writer's functions that these texts call.
std::string pythonHelpersFor(const BoxTexts& texts) {
    const auto isCalled = [&](const std::string& name) {
        return std::ranges::any_of(texts.values,
                                   [&](const std::string& text) { return mentions(text, name); });
    };
    std::string helpers;
    for (const int bits : {8, 16, 32, 64}) {
        if (isCalled(pythonNameOf({bits, true})))
            helpers += fmt::format("def i{0}(x):\n    return (x + 2**{1}) % 2**{0} - 2**{1}\n\n",
                                   bits, bits - 1);
        if (isCalled(pythonNameOf({bits, false})))
            helpers += fmt::format("def u{0}(x):\n    return x % 2**{0}\n\n", bits);
    }
    if (isCalled("div"))
        helpers +=
            "def div(a, b):\n    q = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)\n    "
            "return q, a - q * b\n\n";
    return helpers.empty()
               ? ""
               : "# Python's integers have no limit. These give the values that C++ would.\n" +
                     helpers;
}

// A line that starts with a letter and a tab is there only with Files, Rows to read, Pins, an
// Array of blocks, or Integer types such as uint8_t. $0 to $3 stand for a note, the function, the
// value of `all` and the first call. The parts are those of ProgramPart.
using ProgramParts = std::array<std::string_view, 4>;

constexpr ProgramParts kCppProgram = {
    "I\t#include <cstdint>\n"
    "#include <cstdio>\n"
    "\n"
    "int n;  // at most $MOST\n"
    "$MASK all;\n"
    "long long count;\n"
    "A\t$MASK blocked[65];\n",
    "\n$1",
    "int main() {\n"
    "F\t  freopen(\"$STEM.in\", \"r\", stdin);\n"
    "F\t  freopen(\"$STEM.out\", \"w\", stdout);\n"
    "  scanf(\"%d\", &n);\n"
    "R\t  for (int k = 0; k < n; k++) {\n"
    "R\t    char line[70] = \"\";\n"
    "R\t    scanf(\"%69s\", line);\n"
    "R\t    for (int j = 0; j < n; j++)\n"
    "R\t      if (line[j] == '.') blocked[k] |= $ONE << $BIT;\n"
    "P\t    for (int j = 0; j < n; j++)\n"
    "P\t      if (line[j] == 'Q') blocked[k] |= (($ONE << n) - 1) ^ ($ONE << $BIT);\n"
    "R\t  }\n",
    "  all = $2;\n"
    "  $3;\n"
    "  printf(\"%lld\\n\", count);\n"
    "}\n"};

constexpr ProgramParts kPythonProgram = {
    "import sys\n"
    "\n"
    "count = 0\n"
    "A\tblocked = [0] * 65\n",
    "\n$0 $1\n",
    "F\tsys.stdin = open(\"$STEM.in\")\n"
    "F\tsys.stdout = open(\"$STEM.out\", \"w\")\n"
    "words = sys.stdin.read().split()\n"
    "n = int(words[0])\n"
    "R\tfor k, line in enumerate(words[1:n + 1]):\n"
    "R\t    for j, square in enumerate(line):\n"
    "R\t        if square == \".\":\n"
    "R\t            blocked[k] |= 1 << $BIT\n"
    "P\t        if square == \"Q\":\n"
    "P\t            blocked[k] |= ((1 << n) - 1) ^ (1 << $BIT)\n",
    "all = $2\n"
    "$3\n"
    "print(count)\n"};

std::string linesWanted(std::string_view pattern, const ProgramForm& form, std::string wanted) {
    if (!form.usesStandardStreams) wanted += 'F';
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
    std::string note;
    bool readsBlocked = false;
};

std::string programAround(const Parts& parts, const Notation& notation, const ProgramForm& form) {
    const Listing& listing = parts.listing;
    std::string function;
    for (int i = listing.spans.at(Instruction::Enter).line; i < std::ssize(listing.lines); ++i)
        function += listing.lines[i] + '\n';
    const ProgramParts& all = parts.python ? kPythonProgram : kCppProgram;
    const std::string pattern = form.part ? std::string(all.at(static_cast<int>(*form.part)))
                                          : fmt::format("{}{}{}{}", all[0], all[1], all[2], all[3]);
    const std::string frame =
        filledIn(linesWanted(pattern, form,
                             std::string(parts.readsBlocked ? "A" : "") +
                                 (function.find("_t") != std::string::npos ||
                                          parts.start.find("_t") != std::string::npos
                                      ? "I"
                                      : "")),
                 {{"$MASK", form.maskType.cppName()},
                  {"$ONE", form.maskType == kInt ? "1" : "1ULL"},
                  {"$MOST", std::to_string(form.maskType == kInt ? kWidestIntBoard : kMaxSize - 1)},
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
    const Listing listing = listingOf(notation, fault, form.task != Task::OpenBoard, form.maskType);
    return programAround(
        {listing, listing.textOf(Instruction::Start), notation.style() == ListingStyle::Python},
        notation, form);
}

SourceView sourceOf(ProgramPart part, const Notation& notation, BitOrder bit0) {
    SourceView source{
        .lines = linesOf(wholeProgram(notation, {Task::BlockedBoard, true, bit0, kInt, part})),
        .roles = rolesIn(notation)};
    std::erase(source.lines, "");
    return source;
}

std::string wholeProgram(const Notation& notation, ProgramForm form, const SearchProgram& program,
                         ProgramLanguage language) {
    const bool python = language == ProgramLanguage::Python;
    BoxTexts texts;
    for (const CodeBox box : kBoxes) {
        const SyntaxTree& tree = program.treeOf(box, form.maskType);
        texts[box] = notation.renamed(
            python ? PythonWriter(tree, box >= CodeBox::Ld).statement(box, form.maskType)
                   : tree.text());
    }
    const bool withK = mentionsK(program.texts());
    return programAround({.listing = python ? pythonSkeletonOf(notation, texts, withK)
                                            : skeletonOf(notation, texts, withK, form.maskType),
                          .start = texts[CodeBox::All],
                          .python = python,
                          .note = python ? pythonHelpersFor(texts) : "",
                          .readsBlocked = program.reads(Variable::Blocked)},
                         notation, form);
}

}  // namespace bitqueens
