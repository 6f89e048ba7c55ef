#include "listing.h"

#include <string_view>
#include <utility>

#include <bitqueens/instruction_names.h>

#include "listing_template.h"

namespace bitqueens {
namespace {

// `@name{` opens the span of that instruction and `@}` closes it. The spans live in the text, so
// no edit can move one without the other; a test evaluates each span against the search's step.
// A `$NAME` is a part that a fault changes, and `$JOIN` is the operator that adds p to a mask.
constexpr std::string_view kCpp =
    R"(Mask all = @start{(1 << n) - 1@};  // start: @finish{place($ZEROS)@}
void @enter{place(Mask row, Mask ld, $RDint k)@} {
  if (@test-full{row == all@}) { @count{++count; return;@} }
  Mask pos = @keep-board{all & @invert{~(@or-blocked{$ATTACKED | blocked[k]@})@}@};
  while (@loop-test{@loop-end{pos != 0@}@}) {
    Mask p = @lowest-bit{pos & @negate{-pos@}@};
    @remove-bit{pos -= p@};
    @resume{place(@join-row{row $JOIN p@}, $DIAGONALS, @next-row{k + 1@})@};
  }
})";

constexpr std::string_view kPython =
    R"(all = @start{(1 << n) - 1@}  # start: @finish{place($ZEROS)@}
def @enter{place(row, ld, $RDk)@}:
    global count
    if @test-full{row == all@}:
        @count{count += 1@}
        return
    pos = @keep-board{all & @invert{~(@or-blocked{$ATTACKED | blocked[k]@})@}@}
    while @loop-test{@loop-end{pos != 0@}@}:
        p = @lowest-bit{pos & @negate{-pos@}@}
        @remove-bit{pos -= p@}
        @resume{place(@join-row{row $JOIN p@}, $DIAGONALS, @next-row{k + 1@})@})";

constexpr std::string_view kContest =
    R"(ull upperlim = @start{(1 << n) - 1@};  // start: @finish{test($ZEROS)@}
void @enter{test(ull row, ull ld, $RDint k)@} {
  if (@test-full{row == upperlim@}) { @count{sum++; return;@} }
  ull pos = @keep-board{upperlim & @invert{~(@or-blocked{$ATTACKED | a[k]@})@}@};
  while (@loop-test{@loop-end{pos != 0@}@}) {
    ull p = @lowest-bit{pos & @negate{-pos@}@};
    @remove-bit{pos -= p@};
    @resume{test(@join-row{row $JOIN p@}, $DIAGONALS, @next-row{k + 1@})@};
  }
})";

struct Dialect {
    std::string_view text;
    std::string_view rdParameter;
    std::string_view join;
};

Dialect dialectOf(ListingStyle style) {
    switch (style) {
        case ListingStyle::Cpp: break;
        case ListingStyle::Python: return {kPython, "rd, ", "|"};
        case ListingStyle::Contest: return {kContest, "ull rd, ", "+"};
    }
    return {kCpp, "Mask rd, ", "|"};
}

std::string_view diagonalsWith(Fault fault) {
    switch (fault) {
        case Fault::None: break;
        case Fault::NoShifts: return "@join-ld{ld $JOIN p@}, @join-rd{rd $JOIN p@}";
        case Fault::NoRd: return "@shift-ld{(@join-ld{ld $JOIN p@}) << 1@}";
        // Always `|`: a `+` binds more tightly than a shift, and would need no brackets.
        case Fault::NoBrackets:
            return "@join-ld{ld | @shift-ld{p << 1@}@}, @join-rd{rd | @shift-rd{p >> 1@}@}";
        case Fault::SwappedShifts:
            return "@shift-ld{(@join-ld{ld $JOIN p@}) >> 1@}, "
                   "@shift-rd{(@join-rd{rd $JOIN p@}) << 1@}";
    }
    return "@shift-ld{(@join-ld{ld $JOIN p@}) << 1@}, @shift-rd{(@join-rd{rd $JOIN p@}) >> 1@}";
}

std::string markedText(ListingStyle style, Fault fault) {
    const Dialect dialect = dialectOf(style);
    const bool hasRd = fault != Fault::NoRd;
    return filledIn(dialect.text,
                    {{"$ZEROS", hasRd ? "0, 0, 0, 0" : "0, 0, 0"},
                     {"$RD", hasRd ? dialect.rdParameter : ""},
                     {"$ATTACKED", hasRd ? "@or-rd{@or-ld{row | ld@} | rd@}" : "@or-ld{row | ld@}"},
                     {"$DIAGONALS", diagonalsWith(fault)},
                     {"$JOIN", dialect.join}});
}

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

const Listing& listingOf(ListingStyle style, Fault fault) {
    static const auto listings = [] {
        std::map<std::pair<ListingStyle, Fault>, Listing> all;
        for (const ListingStyle eachStyle : kListingStyles) {
            for (const Fault eachFault : kListedFaults)
                all[{eachStyle, eachFault}] = parse(markedText(eachStyle, eachFault));
        }
        return all;
    }();
    return listings.at({style, fault});
}

}  // namespace bitqueens
