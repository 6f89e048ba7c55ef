#include "program/listing.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "program/interpreter.h"
#include "program/notation.h"
#include "program/presets.h"
#include "search/instruction.h"

namespace bitqueens {
namespace {

// `@name{` opens the span of that instruction and `@}` closes it. `$0` to `$7` are the boxes, and
// `$T` is the type of a mask. What stands between two backticks is there only with k. The first
// line declares nothing: as a global's initializer, it would run before n is read.
constexpr std::string_view kCpp =
    R"(all = $0;  // in main, then @finish{place(0, 0, 0`, 0`)@}
void @enter{place($T row, $T ld, $T rd`, int k`)@} {
  if ($1) { @count{++count; return;@} }
  $T pos = $2;
  while (@loop-test{@loop-end{pos != 0@}@}) {
    $T p = $3;
    $4;
    @resume{place($5, $6, $7`, @next-row{k + 1@}`)@};
  }
})";

constexpr std::string_view kPython =
    R"(all = $0  # once n is read, then @finish{place(0, 0, 0`, 0`)@}
def @enter{place(row, ld, rd`, k`)@}:
    global count
    if $1:
        @count{count += 1@}
        return
    pos = $2
    while @loop-test{@loop-end{pos != 0@}@}:
        p = $3
        $4
        @resume{place($5, $6, $7`, @next-row{k + 1@}`)@})";

constexpr std::string_view kContest =
    R"(all = $0;  // in main, then @finish{place(0, 0, 0`, 0`)@}
void @enter{place($T row, $T ld, $T rd`, int k`)@} {
  if ($1) {
    $T pos = $2;
    while (@loop-test{@loop-end{pos != 0@}@}) {
      $T p = $3;
      $4;
      @resume{place($5, $6, $7`, @next-row{k + 1@}`)@};
    }
  } else @count{count++;@}
})";

/// The instruction of the compiled search that runs this operator, if it has one of its own.
std::optional<Instruction> instructionAt(CodeBox box, const SyntaxTree& expression,
                                         const Node& node) {
    using enum Instruction;
    if (box == CodeBox::Ld || box == CodeBox::Rd) {
        if (node.op == Op::Or) return box == CodeBox::Ld ? JoinLd : JoinRd;
        return node.isLeaf() ? std::nullopt : std::optional(instructionOf(box));
    }
    if (&node == &expression.root()) return instructionOf(box);
    if (node.op == Op::Invert) return Invert;
    if (node.op == Op::Negate) return Negate;
    if (node.op != Op::Or) return std::nullopt;
    const Node& added = expression.nodes()[node.right];
    return added.is(Variable::Ld) ? OrLd : added.is(Variable::Rd) ? OrRd : OrBlocked;
}

Listing filledSkeleton(std::string_view skeleton, const Notation& notation, const BoxTexts& texts,
                       bool withK, IntType maskType) {
    const std::string typed = filledIn(skeleton, {{"$T", maskType.cppName()}});
    std::string_view marked = typed;
    Listing listing{.lines = {""}};
    std::vector<std::pair<Instruction, int>> open;
    const auto takeUpTo = [&marked](std::string_view marks) {
        const std::string_view taken = marked.substr(0, marked.find_first_of(marks));
        marked.remove_prefix(taken.size());
        return taken;
    };
    const auto takeOne = [&marked] { return std::exchange(marked, marked.substr(1)).front(); };
    while (true) {
        listing.lines.back() += notation.renamed(takeUpTo("\n$@`"));
        if (marked.empty()) break;
        const int line = static_cast<int>(listing.lines.size()) - 1;
        const int column = static_cast<int>(listing.lines.back().size());
        const char mark = takeOne();
        if (mark == '\n') {
            listing.lines.emplace_back();
        } else if (mark == '$') {
            const CodeBox box = kBoxes.at(takeOne() - '0');
            listing.lines.back() += texts[box];
            listing.boxes[box] = {line, column, static_cast<int>(texts[box].size())};
            listing.spans[instructionOf(box)] = listing.boxes[box];
        } else if (mark == '@' && marked.starts_with('}')) {
            takeOne();
            listing.spans[open.back().first] = {line, open.back().second,
                                                column - open.back().second};
            open.pop_back();
        } else if (mark == '@') {
            open.emplace_back(instructionNamed(takeUpTo("{")).value(), column);
            takeOne();
        } else if (!withK) {
            takeUpTo("`");
            takeOne();
        }
    }
    listing.spans.try_emplace(Instruction::NextRow, listing.spans.at(Instruction::Resume));
    return listing;
}

/// Gives each operator of one box its own span. `styled` has made the box's text from the
/// expression's.
void addOperatorSpans(Listing& listing, CodeBox box, const SyntaxTree& expression,
                      const std::function<std::string(std::string_view)>& styled) {
    const Span whole = listing.boxes[box];
    const auto columnOf = [&](int offset) {
        return whole.start + static_cast<int>(styled(expression.text().substr(0, offset)).size());
    };
    listing.spans.erase(instructionOf(box));
    const auto spanOf = [&](TextRange range) {
        return Span{whole.line, columnOf(range.start), columnOf(range.end) - columnOf(range.start)};
    };
    for (const Node& node : expression.nodes()) {
        const std::optional<Instruction> instruction = instructionAt(box, expression, node);
        if (!instruction) continue;
        listing.spans[*instruction] = spanOf(expression.placeOf(node));
        const TextRange left = expression.nodes()[node.left].place;
        const TextRange right =
            node.right < 0 ? TextRange{left.end, left.end} : expression.nodes()[node.right].place;
        listing.operands[*instruction] = {spanOf(left), spanOf({left.end, right.start}),
                                          spanOf(right)};
    }
}

}  // namespace

bool addsForOr(const Listing& listing) {
    return listing.textOf(Instruction::JoinRow).find('+') != std::string::npos;
}

Roles rolesIn(const Notation& notation) {
    return {{notation.renamed("row"), Role::Row},
            {notation.renamed("ld"), Role::Ld},
            {notation.renamed("rd"), Role::Rd},
            {notation.renamed("pos"), Role::Pos}};
}

bool mentionsK(const BoxTexts& texts) {
    return std::ranges::any_of(texts.values,
                               [](const std::string& text) { return mentions(text, "k"); });
}

Listing skeletonOf(const Notation& notation, const BoxTexts& texts, bool withK, IntType maskType) {
    return filledSkeleton(kCpp, notation, texts, withK, maskType);
}

Listing pythonSkeletonOf(const Notation& notation, const BoxTexts& texts, bool withK) {
    return filledSkeleton(kPython, notation, texts, withK, {});
}

Listing listingOf(const Notation& notation, Fault fault, bool withBlocks, IntType maskType) {
    BoxTexts texts = textsOf(presetOf(fault));
    if (!withBlocks) texts[CodeBox::Pos] = filledIn(texts[CodeBox::Pos], {{" | blocked[k]", ""}});
    if (notation.style() == ListingStyle::Contest) texts[CodeBox::Stop] = "row != all";
    if (maskType != kInt && notation.style() != ListingStyle::Python)
        texts[CodeBox::All] = "(1ULL << n) - 1";
    const auto program = std::get<SearchProgram>(SearchProgram::parse(texts));

    // With +, the missing brackets would be no mistake, so that program has | throughout.
    const auto styled = [&](std::string_view code) {
        return fault == Fault::NoBrackets ? notation.renamed(code) : notation.styled(code);
    };
    for (std::string& text : texts.values) text = styled(text);
    const auto marked = std::array{kCpp, kPython, kContest}.at(static_cast<int>(notation.style()));
    Listing listing = filledSkeleton(marked, notation, texts, withBlocks, maskType);
    for (const CodeBox box : kBoxes) addOperatorSpans(listing, box, program[box], styled);
    // A lesson file may stop a search of an open board there.
    listing.spans.try_emplace(Instruction::OrBlocked, listing.spans.at(Instruction::Invert));
    return listing;
}

}  // namespace bitqueens
