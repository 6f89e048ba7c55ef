#include "listing.h"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "expression.h"

namespace bitqueens {
namespace {

std::map<std::string, Mask> variablesOf(const Search& search) {
    const int k = search.depth();
    const Frame frame = search.frame(k);
    std::map<std::string, Mask> variables = {{"n", search.size()},
                                             {"all", search.all()},
                                             {"upperlim", search.all()},
                                             {"a[k]", search.blocked(k)},
                                             {"k", k},
                                             {"row", frame.masks.row},
                                             {"ld", frame.masks.ld},
                                             {"rd", frame.masks.rd},
                                             {"blocked[k]", search.blocked(k)}};
    if (frame.pos) variables["pos"] = *frame.pos;
    if (frame.p) variables["p"] = *frame.p;
    return variables;
}

std::vector<Mask> argumentsOf(const std::string& call, const Search& search) {
    const std::size_t start = call.find('(') + 1;
    std::istringstream list(call.substr(start, call.size() - start - 1));
    std::vector<Mask> values;
    for (std::string argument; std::getline(list, argument, ',');)
        values.push_back(test::evaluate(argument, variablesOf(search)));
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
            ASSERT_EQ(test::evaluate(lit, variablesOf(before)), step.result) << lit;
        }
        if (step.instruction == Instruction::Enter && step.k > 0) {
            const auto [row, ld, rd] = search.frame(step.k).masks;
            std::vector<Mask> arguments = {row, ld, rd, static_cast<Mask>(step.k)};
            if (fault == Fault::NoRd) arguments.erase(arguments.begin() + 2);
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
