#include "listing.h"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "listing_template.h"
#include "typed_programs.h"

namespace bitqueens {
namespace {

Mask valueOfSpan(const std::string& text, const Search& search) {
    const int k = search.depth();
    const auto [masks, pos, p] = search.frame(k);
    return test::valueOfText(
        filledIn(text, {{"upperlim", "all"}, {"a[k]", "blocked[k]"}}),
        {static_cast<Mask>(search.size()), search.all(), masks.row, masks.ld, masks.rd,
         static_cast<Mask>(k), search.blocked(k), pos.value_or(0), p.value_or(0)});
}

std::vector<Mask> argumentsOf(const std::string& call, const Search& search) {
    const std::size_t start = call.find('(') + 1;
    std::istringstream list(call.substr(start, call.size() - start - 1));
    std::vector<Mask> values;
    for (std::string argument; std::getline(list, argument, ',');)
        values.push_back(valueOfSpan(argument, search));
    return values;
}

class EveryListing : public testing::TestWithParam<std::tuple<ListingStyle, Fault>> {
protected:
    const Fault fault = std::get<Fault>(GetParam());
    const Listing& listing = listingOf(std::get<ListingStyle>(GetParam()), fault);
};

INSTANTIATE_TEST_SUITE_P(Listing, EveryListing,
                         testing::Combine(testing::ValuesIn(kListingStyles),
                                          testing::ValuesIn(kListedFaults)));

TEST_P(EveryListing, EachLitSpanEvaluatesToItsStep) {
    Board board(5);
    board.set({2, 2}, Cell::Blocked);
    Search search(board, {.fault = fault});
    std::set<Instruction> run = {Instruction::Finish};
    for (Search before = search; search.instruction() != Instruction::Finish; search.forward()) {
        const Step step = search.step();
        const std::string lit = listing.textOf(step.instruction);
        if (step.op != Operator::None) {
            ASSERT_EQ(valueOfSpan(lit, before), step.result) << lit;
        }
        if (step.instruction == Instruction::Enter && step.k > 0) {
            const auto [row, ld, rd] = search.frame(step.k).masks;
            const std::vector<Mask> arguments = {row, ld, rd, static_cast<Mask>(step.k)};
            ASSERT_EQ(argumentsOf(listing.textOf(Instruction::Resume), before), arguments);
        }
        if (step.instruction == Instruction::KeepBoard) {
            ASSERT_EQ(search.frame(step.k).pos, step.result);
        }
        run.insert(step.instruction);
        before = search;
    }
    // Without its brackets the search finds no solution here, and so never counts one.
    if (fault == Fault::NoBrackets) run.insert(Instruction::CountSolution);
    EXPECT_EQ(run.size(), listing.spans.size());
    for (const Instruction instruction : run) EXPECT_NE(listing.textOf(instruction), "");
}

TEST_P(EveryListing, FitsAProjector) {
    for (const std::string& line : listing.lines) EXPECT_LE(line.size(), 61U) << line;
}

TEST(Listing, TheContestStyleAddsInTheRecursiveCallAlone) {
    const Listing& listing = listingOf(ListingStyle::Contest);
    EXPECT_EQ(listing.textOf(Instruction::Resume),
              "test(row + p, (ld + p) << 1, (rd + p) >> 1, k + 1)");
    EXPECT_EQ(listing.textOf(Instruction::KeepBoard), "upperlim & ~(row | ld | rd | a[k])");
}

}  // namespace
}  // namespace bitqueens
