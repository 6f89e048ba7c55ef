#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "program/listing.h"
#include "program/notation.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

Mask valueOfSpan(const std::string& text, const Search& search, const Notation& notation) {
    const int k = search.depth();
    const auto [masks, pos, p] = search.frame(k);
    return test::valueOfText(
        notation.inTaughtNames(text),
        {static_cast<Mask>(search.size()), search.all(), masks.row, masks.ld, masks.rd,
         static_cast<Mask>(k), search.blocked(k), pos.value_or(0), p.value_or(0)});
}

std::vector<Mask> argumentsOf(const std::string& call, const Search& search,
                              const Notation& notation) {
    const std::size_t start = call.find('(') + 1;
    std::istringstream list(call.substr(start, call.size() - start - 1));
    std::vector<Mask> values;
    for (std::string argument; std::getline(list, argument, ',');)
        values.push_back(valueOfSpan(argument, search, notation));
    return values;
}

/// Each name is another's, or one that a whole program has for something else.
const Renamings kAwkwardNames = {
    {"row", "col"}, {"k", "row"}, {"pos", "p"}, {"p", "j"}, {"n", "a"}};

class EveryListing : public testing::TestWithParam<std::tuple<ListingStyle, Fault, bool>> {
protected:
    const Fault fault = std::get<Fault>(GetParam());
    const bool blocks = std::get<bool>(GetParam());
    const ListingStyle style = std::get<ListingStyle>(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Listing, EveryListing,
                         testing::Combine(testing::ValuesIn(kListingStyles),
                                          testing::ValuesIn(kListedFaults), testing::Bool()));

TEST_P(EveryListing, EachLitSpanEvaluatesToItsStep) {
    const Notation notation(style, kAwkwardNames);
    const Listing listing = listingOf(notation, fault, blocks);
    Board board(5);
    if (blocks) board.set({2, 2}, Cell::Blocked);
    Search search(board, {.fault = fault});
    std::set<Instruction> run = {Instruction::Finish};
    for (Search before = search; search.instruction() != Instruction::Finish; search.forward()) {
        const Step step = search.step();
        const std::string lit = listing.textOf(step.instruction);
        const bool listed = blocks || (step.instruction != Instruction::OrBlocked &&
                                       step.instruction != Instruction::NextRow);
        // The contest style asks the opposite: whether to go on.
        const Mask flip =
            style == ListingStyle::Contest && step.instruction == Instruction::TestFull ? 1 : 0;
        if (step.op != Operator::None && listed) {
            ASSERT_EQ(valueOfSpan(lit, before, notation) ^ flip, step.result) << lit;
        }
        if (step.instruction == Instruction::Enter && step.k > 0) {
            const auto [row, ld, rd] = search.frame(step.k).masks;
            std::vector<Mask> arguments = {row, ld, rd};
            if (blocks) arguments.push_back(static_cast<Mask>(step.k));
            ASSERT_EQ(argumentsOf(listing.textOf(Instruction::Resume), before, notation),
                      arguments);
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

TEST_P(EveryListing, FitsAProjectorAndHasKOnlyForBlocks) {
    bool hasK = false;
    for (const std::string& line : listingOf(Notation(style), fault, blocks).lines) {
        EXPECT_LE(line.size(), 61U) << line;
        hasK = hasK || mentions(line, "k");
    }
    EXPECT_EQ(hasK, blocks);
}

TEST(Listing, TheContestStyleIsTheCommonHandout) {
    const Notation contest(ListingStyle::Contest);
    EXPECT_EQ(listingOf(contest, Fault::None, false).lines,
              (std::vector<std::string>{
                  "upperlim = (1 << n) - 1;  // in main, then NQueen(0, 0, 0)",
                  "void NQueen(int row, int ld, int rd) {", "  if (row != upperlim) {",
                  "    int pos = upperlim & ~(row | ld | rd);", "    while (pos != 0) {",
                  "      int p = pos & -pos;", "      pos -= p;",
                  "      NQueen(row + p, (ld + p) << 1, (rd + p) >> 1);", "    }",
                  "  } else sum++;", "}"}));
    EXPECT_EQ(listingOf(contest, Fault::None, true).textOf(Instruction::KeepBoard),
              "upperlim & ~(row | ld | rd | a[k])");
    EXPECT_EQ(listingOf(contest, Fault::NoBrackets, false).textOf(Instruction::Resume),
              "NQueen(row | p, ld | p << 1, rd | p >> 1)");
}

TEST(Notation, RenamingLosesNothingThatIsTyped) {
    const std::string typed = "col row k p pos j a a_ n all upperlim blocked sum count 0x1p rows";
    for (const ListingStyle style : kListingStyles) {
        const Notation notation(style, kAwkwardNames);
        EXPECT_EQ(notation.renamed(notation.inTaughtNames(typed)), typed);
        EXPECT_EQ(notation.renamed("row | ld[k] & -pos \"row\""), "col | ld[row] & -p \"row\"");
    }
}

TEST(Notation, TheCountIsShownAsTotalAndStillStoredAsCount) {
    EXPECT_EQ(Notation().expanded("{count} in {place}"), "total in place");
    EXPECT_EQ(Notation(ListingStyle::Contest, {{"count", "ans"}, {"place", "test"}})
                  .expanded("{count} in {place}"),
              "ans in test");
    EXPECT_EQ(Notation(ListingStyle::Cpp, {{"pos", "total"}}).renamed("pos count"), "total total_");
}

TEST(Notation, NamesThatWouldNotCompileAreRefused) {
    using enum NameProblem;
    for (const auto& [name, problem] :
         std::map<std::string, NameProblem>{{"2x", NotAName},
                                            {"列", NotAName},
                                            {"a b", NotAName},
                                            {"int", Reserved},
                                            {"left", Repeated},
                                            {"averyverylongname", TooLong}}) {
        const Renamings renamings = {{"row", name}, {"ld", "left"}};
        EXPECT_EQ(problemWith(renamings, "row"), problem) << name;
        EXPECT_EQ(Notation(ListingStyle::Cpp, renamings).renamed("row"), "row");
    }
}

}  // namespace
}  // namespace bitqueens
