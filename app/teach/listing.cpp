#include "listing.h"

#include <string_view>
#include <utility>

#include <bitqueens/instruction_names.h>

namespace bitqueens {
namespace {

// `@name{` opens the span of that instruction and `@}` closes it. The spans live in the text, so
// no edit can move one without the other; a test evaluates each span against the search's step.
constexpr std::string_view kTaught =
    R"(Mask all = @start{(1 << n) - 1@};  // start: @finish{place(0, 0, 0, 0)@}
void @enter{place(Mask row, Mask ld, Mask rd, int k)@} {
  if (@test-full{row == all@}) { @count{++count; return;@} }
  Mask pos = @keep-board{all & @invert{~(@or-blocked{@or-rd{@or-ld{row | ld@} | rd@} | blocked[k]@})@}@};
  while (@loop-test{@loop-end{pos != 0@}@}) {
    Mask p = @lowest-bit{pos & @negate{-pos@}@};
    @remove-bit{pos -= p@};
    @resume{place(@join-row{row | p@}, @shift-ld{(@join-ld{ld | p@}) << 1@}, @shift-rd{(@join-rd{rd | p@}) >> 1@}, @next-row{k + 1@})@};
  }
})";

Listing parse(std::string_view marked) {
    Listing listing{.lines = {""}};
    std::vector<std::pair<Instruction, int>> open;
    for (std::size_t i = 0; i < marked.size(); ++i) {
        const int line = static_cast<int>(listing.lines.size()) - 1;
        const int column = static_cast<int>(listing.lines.back().size());
        if (marked[i] == '\n') {
            listing.lines.emplace_back();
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

}  // namespace

std::string Listing::textOf(Instruction instruction) const {
    const Span span = spans.at(instruction);
    return lines[span.line].substr(span.start, span.length);
}

const Listing& listingOf(ListingStyle /*style*/, Fault /*fault*/) {
    static const Listing listing = parse(kTaught);
    return listing;
}

}  // namespace bitqueens
