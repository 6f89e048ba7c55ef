#include "course/exercise.h"

#include <algorithm>
#include <random>

#include "program/listing.h"
#include "program/notation.h"

namespace bitqueens {
namespace {

/// There is a queen to cast masks, a square to choose, and a row below.
bool isWorthTracing(const Search& call) {
    const int k = call.depth();
    return k > 0 && k + 1 < call.size() && call.freeSquares(k) != 0;
}

Exercise traceOf(const Board& board, Search call) {
    using enum Instruction;
    const int k = call.depth();
    const Masks masks = call.frame(k).masks;
    Exercise exercise{
        .board = board,
        .queens = call.queens(),
        .bit0 = call.rules().bit0,
        .width = board.size(),
        .lines = {{"row", masks.row}, {"ld", masks.ld & call.all()}, {"rd", masks.rd}}};
    if (call.blocked(k) != 0) exercise.lines.push_back({"blocked[k]", call.blocked(k), true});

    const auto addResultOf = [&](Instruction instruction, const std::string& label) {
        while (call.instruction() != instruction) call.forward();
        exercise.lines.push_back({label, call.step().result & call.all()});
    };
    addResultOf(KeepBoard, "pos");
    addResultOf(LowestBit, "p");
    exercise.nextQueen = call.position().path.back();
    for (const Instruction argument : {JoinRow, ShiftLd, ShiftRd})
        addResultOf(argument, listingOf(Notation(), Fault::None, false).textOf(argument));
    return exercise;
}

/// Bit 0 is on the right, as it is on the screen. Nothing if it is too wide or too long for paper.
std::optional<Exercise> workingOf(const Trick& trick) {
    constexpr int kMostSteps = 12;
    const std::shared_ptr<const Trace> trace = traceOf(trick);
    if (!trace || trace->error || trick.goal || trick.width() > Trick::kMostSwitches ||
        std::ssize(trace->steps) > kMostSteps)
        return std::nullopt;
    Exercise exercise{.width = trick.width()};
    for (const OperatorRow& row : everyRowOf(*trace)) {
        const Mask bits = row.bits & lowBits(exercise.width);
        // With nothing to work out, the number itself is to be put into bits.
        const bool given = row.kind == OperatorRow::Kind::Input && !trace->steps.empty();
        exercise.lines.push_back(
            {trace->steps.empty() ? row.label + " = " + std::to_string(bits) : row.label, bits,
             given});
    }
    return exercise.lines.empty() ? std::nullopt : std::optional(exercise);
}

/// The call where the scene's steps end, or as near as the unbroken search comes to it.
Search callOf(const LessonScene& scene) {
    Search search(scene.board, {.bit0 = scene.rules.bit0});
    Path path = scene.until.value_or(scene.place).path;
    path.resize(std::min<std::size_t>(path.size(), std::max(scene.board.size() - 2, 0)));
    while (!search.jumpTo({path, Instruction::Enter})) path.pop_back();
    return search;
}

bool addIfNew(std::vector<Exercise>& exercises, Exercise exercise) {
    if (std::ranges::find(exercises, exercise) != exercises.end()) return false;
    exercises.push_back(std::move(exercise));
    return true;
}

void addTrace(std::vector<Exercise>& exercises, const LessonScene& scene) {
    // A teacher's board may have a long search with nothing to trace in it.
    constexpr int kMostCalls = 1000;
    Search call = callOf(scene);
    for (int i = 0; i < kMostCalls; ++i) {
        if (isWorthTracing(call) && addIfNew(exercises, traceOf(scene.board, call))) return;
        if (!call.nextCall()) return;
    }
}

struct Level {
    int size;
    int queens;
    bool blocks;
};
constexpr std::array<Level, 8> kLevels = {{{4, 1, false},
                                           {5, 2, false},
                                           {6, 2, false},
                                           {6, 3, false},
                                           {7, 2, true},
                                           {7, 3, false},
                                           {8, 4, false},
                                           {8, 3, true}}};

Exercise randomTrace(Level level, BitOrder bit0, std::mt19937& random) {
    // The standard's distributions differ from one library to the next.
    const auto anyColumn = [&] { return static_cast<int>(random() % level.size); };
    while (true) {
        Board board(level.size);
        for (int row = 0; level.blocks && row < level.size; ++row)
            board.set({row, anyColumn()}, Cell::Blocked);
        Path path(level.queens);
        std::ranges::generate(path, anyColumn);
        Search call(board, {.bit0 = bit0});
        if (call.jumpTo({path, Instruction::Enter}) && isWorthTracing(call))
            return traceOf(board, call);
    }
}

}  // namespace

std::vector<Exercise> exercisesFrom(std::uint32_t seed, BitOrder bit0) {
    std::mt19937 random(seed);
    std::vector<Exercise> exercises;
    exercises.reserve(kLevels.size());
    for (const Level level : kLevels) exercises.push_back(randomTrace(level, bit0, random));
    return exercises;
}

std::vector<Exercise> writingExercisesFrom(std::uint32_t seed) {
    using enum CodeBox;
    std::vector<Writing> wrongLines = {
        {{All}, {{All, "1 << n - 1"}}},
        {{Stop}, {{Stop, "row != all"}}},
        {{Pos}, {{Pos, "all & !(row | ld | rd)"}}},
        {{P}, {{P, "pos && -pos"}}},
        {{CrossOff}, {{CrossOff, "pos |= p"}}},
        {{Row, Ld, Rd}, {{Row, "row | p"}, {Ld, "(ld | p) << 1"}, {Rd, "(rd | p) << 1"}}}};
    std::mt19937 random(seed);
    std::vector<Exercise> exercises;
    for (const bool blank : {true, true, false, false}) {
        const auto line = wrongLines.begin() + static_cast<int>(random() % wrongLines.size());
        if (blank) line->start.clear();
        exercises.push_back({.writing = *line});
        wrongLines.erase(line);
    }
    return exercises;
}

std::vector<Exercise> withNoAnswerInSight(std::vector<Exercise> exercises) {
    const auto asksForAMask = [](const Exercise& exercise) {
        return exercise.writing && std::ranges::any_of(exercise.writing->boxes, [](CodeBox box) {
                   return box >= CodeBox::Row;
               });
    };
    if (std::ranges::none_of(exercises, asksForAMask)) return exercises;
    for (Exercise& exercise : exercises) {
        if (!exercise.board) continue;
        auto line = exercise.lines.rbegin();
        for (const char* label : {"rd'", "ld'", "row'"}) (line++)->label = label;
    }
    return exercises;
}

std::vector<Exercise> exercisesFrom(const Lesson& lesson) {
    std::vector<Exercise> exercises;
    for (const LessonScene& scene : lesson.scenes) {
        if (scene.asksToWrite()) {
            addIfNew(exercises, {.writing = scene.writing,
                                 .withBlocks = scene.board != Board(scene.board.size())});
        } else if (scene.showsTrick()) {
            if (const std::optional<Exercise> working = workingOf(scene.trick))
                addIfNew(exercises, *working);
        } else if (scene.board.size() <= kWidestExerciseBoard) {
            addTrace(exercises, scene);
        }
    }
    return exercises;
}

}  // namespace bitqueens
