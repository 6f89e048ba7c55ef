#include "listing.h"

#include <gtest/gtest.h>

#include "expression.h"

namespace bitqueens {
namespace {

std::map<std::string, Mask> variablesOf(const Search& search) {
    const int k = search.depth();
    const Frame frame = search.frame(k);
    std::map<std::string, Mask> variables = {{"n", search.size()},
                                             {"all", search.all()},
                                             {"k", k},
                                             {"row", frame.masks.row},
                                             {"ld", frame.masks.ld},
                                             {"rd", frame.masks.rd},
                                             {"blocked[k]", search.blocked(k)}};
    if (frame.pos) variables["pos"] = *frame.pos;
    if (frame.p) variables["p"] = *frame.p;
    return variables;
}

TEST(Listing, EachLitSpanEvaluatesToItsStep) {
    Board board(6);
    board.set({2, 2}, Cell::Blocked);
    const Listing& listing = listingOf();
    Search search(board);
    std::map<Instruction, Mask> results;
    for (Search before = search; search.instruction() != Instruction::Finish; search.forward()) {
        const Step step = search.step();
        const std::string lit = listing.textOf(step.instruction);
        if (step.op != Operator::None) {
            ASSERT_EQ(test::evaluate(lit, variablesOf(before)), step.result) << lit;
        }
        if (step.instruction == Instruction::Enter && step.k > 0) {
            ASSERT_EQ(search.frame(step.k).masks,
                      (Masks{results[Instruction::JoinRow], results[Instruction::ShiftLd],
                             results[Instruction::ShiftRd]}));
        }
        if (step.instruction == Instruction::KeepBoard) {
            ASSERT_EQ(search.frame(step.k).pos, step.result);
        }
        results[step.instruction] = step.result;
        before = search;
    }
    EXPECT_EQ(results.size() + 1, listing.spans.size());
}

}  // namespace
}  // namespace bitqueens
