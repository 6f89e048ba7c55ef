#include <gtest/gtest.h>

#include <cmath>

#include "gui/views/board/board_scene.h"
#include "gui/window_fixture.h"
#include "program/step_sentences.h"
#include "program/typed_execution.h"
#include "support/typed_programs.h"

namespace bitqueens::test {
namespace {

Pose poseBetween(const Execution& before, const Execution& after, double t) {
    return bitqueens::poseBetween(*before.snapshot({}).board, *after.snapshot({}).board, t);
}

Sentence describeStep(const Execution& search, StepSize size) {
    return search.snapshot({.stepSize = size}).sentence;
}

BoardScene sceneOf(const TaughtExecution& search) {
    return {poseBetween(search, search, 1),
            {{0, 0, 800, 700}, search.board(), search.bit0(), 1},
            Theme::light()};
}

TaughtExecution sixBySix(BitOrder bit0, Instruction instruction) {
    TaughtExecution search(Board(6), {bit0});
    EXPECT_TRUE(search.jumpTo({{0, 2, 4}, instruction}));
    return search;
}

Mask drawnMask(const Pose& pose, Role attack) {
    Mask mask = pose.strayBits[static_cast<int>(attack)];
    for (const Ray& ray : pose.rays) {
        const auto bit = static_cast<int>(std::lround(ray.tip()));
        if (ray.attack == attack && ray.joined == 1 && !ray.lost && bit >= 0 && bit < kMaxSize)
            mask |= bitAt(bit);
    }
    return mask;
}

template <class Kind>
void expectDrawnBitsToBeItsMasks(Kind at) {
    for (int steps = 0; steps < 1000 && at.forward(); ++steps) {
        const Pose pose = poseBetween(at, at, 1);
        const Masks drawn{drawnMask(pose, Role::Row), drawnMask(pose, Role::Ld),
                          drawnMask(pose, Role::Rd)};
        const Frame frame = at.frame(at.depth());
        if (at.instruction() == Instruction::NextRow) {
            EXPECT_EQ(drawn, at.nextMasks());
        } else if (at.instruction() < Instruction::JoinRow ||
                   at.instruction() > Instruction::NextRow) {
            EXPECT_EQ(drawn, frame.masks);
        }
        if constexpr (std::is_same_v<Kind, TaughtExecution>) {
            EXPECT_EQ(pose.strayBits, (std::array<Mask, 3>{}));
        }
    }
}

TEST(Pose, TheDrawnBitsAreTheSearchsMasks) {
    forRandomBoards(15, [](const Board& board, Random& random) {
        expectDrawnBitsToBeItsMasks(
            TaughtExecution(board, {.fault = static_cast<Fault>(pick(random, 0, 4))}));
    });
}

TEST(Pose, TheDrawnBitsAreTheMasksOfAnyTypedProgram) {
    Random random(3);
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        const SearchProgram program = randomProgram(random);
        SCOPED_TRACE(describe(program));
        expectDrawnBitsToBeItsMasks(
            TypedExecution(runProgram(program, Board(5), BitOrder::Right, nullptr, 20)));
    }
}

TEST(Pose, ARayFollowsTheBitThatTheProgramKeeps) {
    const auto firstLdRay = [](const std::string& ld) {
        TypedExecution search(runProgram(rightProgramWith({{CodeBox::Ld, ld}}), Board(6)));
        EXPECT_TRUE(search.jumpTo({{5, 0}, Instruction::Enter}));
        return poseBetween(search, search, 1).rays.at(1);
    };
    EXPECT_EQ(firstLdRay("(ld + p) * 2 & all").tip(), 2);
    EXPECT_EQ(firstLdRay("ld | p << 1").tip(), 1);
    EXPECT_TRUE(firstLdRay("p << 1").lost);
}

TEST(Pose, TheQueenLandsThenLdSlidesThenRdAndBacktrackingReversesIt) {
    const TaughtExecution outer = sixBySix(BitOrder::Right, Instruction::RemoveBit);
    const TaughtExecution inner = sixBySix(BitOrder::Right, Instruction::KeepBoard);
    const TaughtExecution resumed = sixBySix(BitOrder::Right, Instruction::Resume);
    const auto parts = [](const Pose& pose) {
        const Ray& ld = pose.rays.at(7);
        return std::array{pose.lastQueenLanded, ld.joined, ld.length, pose.rays.at(8).length,
                          pose.band - 2};
    };
    for (int moving = 0; moving < 5; ++moving) {
        const double t = (moving + 0.5) / 5;
        for (const Pose& pose :
             {poseBetween(outer, inner, t), poseBetween(inner, resumed, 1 - t)}) {
            for (int part = 0; part < 5; ++part) {
                EXPECT_NEAR(parts(pose)[part], part == moving ? 0.5 : part < moving, 1e-9);
            }
        }
    }
}

TEST(BoardScene, EachBitIsUnderItsColumnInEitherOrder) {
    for (const BitOrder bit0 : {BitOrder::Right, BitOrder::Left}) {
        const BoardScene scene = sceneOf(sixBySix(bit0, Instruction::KeepBoard));
        for (int bit = 0; bit < 6; ++bit) {
            const int column = bit0 == BitOrder::Right ? 5 - bit : bit;
            EXPECT_EQ(scene.cellOf(BitRow::Ld, bit).center().x(),
                      scene.layout.square(0, column).center().x());
        }
        EXPECT_EQ(slopeOnScreen(scene, Role::Ld), bit0 == BitOrder::Right ? -1 : 1);
    }
}

TEST(BoardScene, PointingAtABitLightsItsRayAndTheOtherWayRound) {
    BoardScene scene = sceneOf(sixBySix(BitOrder::Right, Instruction::KeepBoard));
    const auto lit = [&](QPointF pointer) {
        scene.pointer = pointer;
        std::vector<std::pair<Role, int>> rays;
        for (const Ray& ray : scene.pose.rays) {
            if (scene.isLit(ray)) rays.emplace_back(ray.attack, ray.row);
        }
        return rays;
    };
    using Rays = std::vector<std::pair<Role, int>>;
    EXPECT_EQ(lit(scene.cellOf(BitRow::Ld, 5).center()), (Rays{{Role::Ld, 1}}));
    EXPECT_EQ(lit(scene.cellOf(BitRow::Ld, 8).center()), (Rays{{Role::Ld, 0}}));
    EXPECT_EQ(lit(scene.layout.square(2, 1).center()), (Rays{{Role::Ld, 1}}));
    EXPECT_EQ(lit(scene.layout.square(0, 0).center()).size(), 3U);
}

TEST(Sentences, HaveRealValuesAndFollowTheBitOrder) {
    EXPECT_EQ(describeStep(sixBySix(BitOrder::Right, Instruction::Enter), StepSize::Line).detail,
              "row = 101010, ld = 100100, rd = 000111.");
    EXPECT_EQ(
        describeStep(sixBySix(BitOrder::Right, Instruction::KeepBoard), StepSize::Line).detail,
        "row 4 has one free square, in column 2.");
    EXPECT_TRUE(describeStep(sixBySix(BitOrder::Right, Instruction::ShiftLd), StepSize::Operator)
                    .headline.find("left") != std::string::npos);
    EXPECT_TRUE(describeStep(sixBySix(BitOrder::Left, Instruction::ShiftLd), StepSize::Operator)
                    .headline.find("right") != std::string::npos);
}

}  // namespace
}  // namespace bitqueens::test
