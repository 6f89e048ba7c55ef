#include "listing.h"

#include <bitqueens/instruction_names.h>
#include <bitqueens/typed_run.h>

#include <string_view>
#include <utility>

#include "listing_template.h"
#include "presets.h"

namespace bitqueens {
namespace {

// `@name{` opens the span of that instruction and `@}` closes it. `$0` to `$7` are the holes.
constexpr std::string_view kCpp =
    R"(Mask all = $0;  // start: @finish{place(0, 0, 0, 0)@}
void @enter{place(Mask row, Mask ld, Mask rd, int k)@} {
  if ($1) { @count{++count; return;@} }
  Mask pos = $2;
  while (@loop-test{@loop-end{pos != 0@}@}) {
    Mask p = $3;
    $4;
    @resume{place($5, $6, $7, @next-row{k + 1@})@};
  }
})";

constexpr std::string_view kPython =
    R"(all = $0  # start: @finish{place(0, 0, 0, 0)@}
def @enter{place(row, ld, rd, k)@}:
    global count
    if $1:
        @count{count += 1@}
        return
    pos = $2
    while @loop-test{@loop-end{pos != 0@}@}:
        p = $3
        $4
        @resume{place($5, $6, $7, @next-row{k + 1@})@})";

constexpr std::string_view kContest =
    R"(ull upperlim = $0;  // start: @finish{test(0, 0, 0, 0)@}
void @enter{test(ull row, ull ld, ull rd, int k)@} {
  if ($1) { @count{sum++; return;@} }
  ull pos = $2;
  while (@loop-test{@loop-end{pos != 0@}@}) {
    ull p = $3;
    $4;
    @resume{test($5, $6, $7, @next-row{k + 1@})@};
  }
})";

/// The instruction of the compiled search that runs this operator, if it has one of its own.
std::optional<Instruction> instructionAt(Hole hole, const Expression& expression,
                                         const Expression::Node& node) {
    using enum Instruction;
    if (hole == Hole::Ld || hole == Hole::Rd) {
        if (node.op == Expression::Op::Or) return hole == Hole::Ld ? JoinLd : JoinRd;
        return node.isLeaf() ? std::nullopt : std::optional(instructionOf(hole));
    }
    if (&node == &expression.root()) return instructionOf(hole);
    if (node.op == Expression::Op::Invert) return Invert;
    if (node.op == Expression::Op::Negate) return Negate;
    if (node.op != Expression::Op::Or) return std::nullopt;
    const Expression::Node& added = expression.nodes()[node.right];
    return added.is(Variable::Ld) ? OrLd : added.is(Variable::Rd) ? OrRd : OrBlocked;
}

/// Changes the text of a preset's hole, but not what it works out.
std::string inContestStyle(const std::string& text) {
    // Where p is shifted first, a + would run before the shift.
    const bool shiftsP =
        text.find("p <<") != std::string::npos || text.find("p >>") != std::string::npos;
    return filledIn(text,
                    {{"all", "upperlim"}, {"blocked[", "a["}, {"| p", shiftsP ? "| p" : "+ p"}});
}

Listing presetListing(ListingStyle style, Fault fault) {
    HoleTexts texts = textsOf(presetOf(fault));
    const auto styled = [style](const std::string& text) {
        return style == ListingStyle::Contest ? inContestStyle(text) : text;
    };
    for (std::string& text : texts.values) text = styled(text);
    Listing listing = listingOf(style, texts);

    const SearchProgram program = programOf(presetOf(fault));
    for (const Hole hole : kHoles) {
        const Expression& expression = program[hole];
        const Span whole = listing.holes[hole];
        const auto columnOf = [&](int offset) {
            return whole.start +
                   static_cast<int>(styled(expression.text().substr(0, offset)).size());
        };
        listing.spans.erase(instructionOf(hole));
        for (const Expression::Node& node : expression.nodes()) {
            const int brackets = node.bracketed ? 1 : 0;
            const int start = columnOf(node.place.start + brackets);
            if (const auto instruction = instructionAt(hole, expression, node))
                listing.spans[*instruction] = {whole.line, start,
                                               columnOf(node.place.end - brackets) - start};
        }
    }
    return listing;
}

}  // namespace

Listing listingOf(ListingStyle style, const HoleTexts& texts) {
    const std::string_view marked = std::array{kCpp, kPython, kContest}.at(static_cast<int>(style));
    Listing listing{.lines = {""}};
    std::vector<std::pair<Instruction, int>> open;
    for (std::size_t i = 0; i < marked.size(); ++i) {
        const int line = static_cast<int>(listing.lines.size()) - 1;
        const int column = static_cast<int>(listing.lines.back().size());
        if (marked[i] == '\n') {
            listing.lines.emplace_back();
        } else if (marked[i] == '$') {
            const Hole hole = kHoles.at(marked[++i] - '0');
            listing.lines.back() += texts[hole];
            listing.holes[hole] = {line, column, static_cast<int>(texts[hole].size())};
            listing.spans[instructionOf(hole)] = listing.holes[hole];
        } else if (marked[i] != '@') {
            listing.lines.back() += marked[i];
        } else if (marked[++i] == '}') {
            const auto [instruction, start] = open.back();
            listing.spans[instruction] = {line, start, column - start};
            open.pop_back();
        } else {
            const std::size_t brace = marked.find('{', i);
            open.emplace_back(instructionNamed(marked.substr(i, brace - i)).value(), column);
            i = brace;
        }
    }
    return listing;
}

const Listing& listingOf(ListingStyle style, Fault fault) {
    static const auto listings = [] {
        std::map<std::pair<ListingStyle, Fault>, Listing> all;
        for (const ListingStyle eachStyle : kListingStyles) {
            for (const Fault eachFault : kListedFaults)
                all[{eachStyle, eachFault}] = presetListing(eachStyle, eachFault);
        }
        return all;
    }();
    return listings.at({style, fault});
}

Listing listingOf(ListingStyle style, const Search& search) {
    if (search.typed() == nullptr) return listingOf(style, search.rules().fault);
    return listingOf(ListingStyle::Cpp, search.typed()->interpreter.program().texts());
}

}  // namespace bitqueens
