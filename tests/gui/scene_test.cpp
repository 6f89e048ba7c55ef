#include "scene.h"

#include <gtest/gtest.h>

#include <cmath>

#include "step_sentences.h"
#include "typed_programs.h"
#include "window_fixture.h"

namespace bitqueens::test {
namespace {

Scene sceneOf(const Search& search) {
    return {Board(search.size()),
            poseBetween(search, search, 1),
            {{0, 0, 800, 700}, search, 1},
            Theme::light()};
}

Search sixBySix(BitOrder bit0, Instruction instruction) {
    Search search(Board(6), {bit0});
    EXPECT_TRUE(search.jumpTo({{0, 2, 4}, instruction}));
    return search;
}

Mask drawnMask(const Pose& pose, Attack attack) {
    Mask mask = pose.strayBits[static_cast<int>(attack)];
    for (const Ray& ray : pose.rays) {
        const auto bit = static_cast<int>(std::lround(ray.tip()));
        if (ray.attack == attack && ray.joined == 1 && !ray.lost && bit >= 0 && bit < kMaxSize)
            mask |= bitAt(bit);
    }
    return mask;
}

void expectDrawnBitsToBeItsMasks(const Search& search) {
    int steps = 0;
    forEachStep(search, StepSize::Operator, [&](const Search& at) {
        const Pose pose = poseBetween(at, at, 1);
        const Masks drawn{drawnMask(pose, Attack::Row), drawnMask(pose, Attack::Ld),
                          drawnMask(pose, Attack::Rd)};
        const Frame frame = at.frame(at.depth());
        if (at.instruction() == Instruction::NextRow) {
            EXPECT_EQ(drawn, at.advance(frame.masks, frame.p.value()));
        } else if (at.instruction() < Instruction::JoinRow ||
                   at.instruction() > Instruction::NextRow) {
            EXPECT_EQ(drawn, frame.masks);
        }
        if (at.typed() == nullptr) {
            EXPECT_EQ(pose.strayBits, (std::array<Mask, 3>{}));
        }
        return ++steps < 1000;
    });
}

TEST(Pose, TheDrawnBitsAreTheSearchsMasks) {
    forRandomBoards(15, [](const Board& board, Random& random) {
        expectDrawnBitsToBeItsMasks(
            Search(board, {.fault = static_cast<Fault>(pick(random, 0, 4))}));
    });
}

TEST(Pose, TheDrawnBitsAreTheMasksOfAnyTypedProgram) {
    Random random(3);
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        const SearchProgram program = randomProgram(random);
        SCOPED_TRACE(describe(program));
        expectDrawnBitsToBeItsMasks(
            Search::of(runProgram(program, Board(5), BitOrder::Right, nullptr, 20)));
    }
}

TEST(Pose, ARayFollowsTheBitThatTheProgramKeeps) {
    const auto firstLdRay = [](const std::string& ld) {
        Search search = Search::of(runProgram(rightProgramWith({{Hole::Ld, ld}}), Board(6)));
        EXPECT_TRUE(search.jumpTo({{5, 0}, Instruction::Enter}));
        return poseBetween(search, search, 1).rays.at(1);
    };
    EXPECT_EQ(firstLdRay("(ld + p) * 2 & all").tip(), 2);
    EXPECT_EQ(firstLdRay("ld | p << 1").tip(), 1);
    EXPECT_TRUE(firstLdRay("p << 1").lost);
}

TEST(Pose, TheQueenLandsThenLdSlidesThenRdAndBacktrackingReversesIt) {
    const Search outer = sixBySix(BitOrder::Right, Instruction::RemoveBit);
    const Search inner = sixBySix(BitOrder::Right, Instruction::KeepBoard);
    const Search resumed = sixBySix(BitOrder::Right, Instruction::Resume);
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

TEST(Scene, EachBitIsUnderItsColumnInEitherOrder) {
    for (const BitOrder bit0 : {BitOrder::Right, BitOrder::Left}) {
        const Scene scene = sceneOf(sixBySix(bit0, Instruction::KeepBoard));
        for (int bit = 0; bit < 6; ++bit) {
            const int column = bit0 == BitOrder::Right ? 5 - bit : bit;
            EXPECT_EQ(scene.cellOf(BitRow::Ld, bit).center().x(),
                      scene.layout.square(0, column).center().x());
        }
        EXPECT_EQ(slopeOnScreen(scene, Attack::Ld), bit0 == BitOrder::Right ? -1 : 1);
    }
}

TEST(Scene, PointingAtABitLightsItsRayAndTheOtherWayRound) {
    Scene scene = sceneOf(sixBySix(BitOrder::Right, Instruction::KeepBoard));
    const auto lit = [&](QPointF pointer) {
        scene.pointer = pointer;
        std::vector<std::pair<Attack, int>> rays;
        for (const Ray& ray : scene.pose.rays) {
            if (scene.isLit(ray)) rays.emplace_back(ray.attack, ray.row);
        }
        return rays;
    };
    using Rays = std::vector<std::pair<Attack, int>>;
    EXPECT_EQ(lit(scene.cellOf(BitRow::Ld, 5).center()), (Rays{{Attack::Ld, 1}}));
    EXPECT_EQ(lit(scene.cellOf(BitRow::Ld, 8).center()), (Rays{{Attack::Ld, 0}}));
    EXPECT_EQ(lit(scene.layout.square(2, 1).center()), (Rays{{Attack::Ld, 1}}));
    EXPECT_EQ(lit(scene.layout.square(0, 0).center()).size(), 3U);
}

TEST(Sentences, HaveRealValuesAndFollowTheBitOrder) {
    EXPECT_EQ(describeStep(sixBySix(BitOrder::Right, Instruction::Enter), {StepSize::Line}).detail,
              "row = 101010, ld = 100100, rd = 000111.");
    EXPECT_EQ(
        describeStep(sixBySix(BitOrder::Right, Instruction::KeepBoard), {StepSize::Line}).detail,
        "row 4 has one free square, in column 2.");
    EXPECT_TRUE(describeStep(sixBySix(BitOrder::Right, Instruction::ShiftLd), {StepSize::Operator})
                    .headline.contains("left"));
    EXPECT_TRUE(describeStep(sixBySix(BitOrder::Left, Instruction::ShiftLd), {StepSize::Operator})
                    .headline.contains("right"));
}

}  // namespace
}  // namespace bitqueens::test
