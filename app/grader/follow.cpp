#include "grader/follow.h"

#include <charconv>

#include "grader/printed_text.h"
#include "grader/recorder.h"
#include "grader/test_set.h"
#include "io/message.h"

namespace bitqueens::check {
namespace {

constexpr int kSampleSize = 5;
/// Enough for a 5×5 board, even after a table of the smaller sizes.
constexpr int kSampleSteps = 5'000;
/// Above this size a right program may be too slow, since it is built with no optimisation.
constexpr int kQuickSize = 6;

Board withPinsAsBlocks(const Board& board) {
    Board blocked(board.size());
    for (const Square square : blocked.squaresWith(Cell::Open)) {
        if (!hasBit(board.openColumns(square.row), square.column))
            blocked.set(square, Cell::Blocked);
    }
    return blocked;
}

std::optional<Count> countIn(const std::string& answer) {
    Count count = 0;
    const auto error = std::from_chars(answer.data(), answer.data() + answer.size(), count).ec;
    return error == std::errc() ? std::optional(count) : std::nullopt;
}

Tool debuggerFor(const Program& program, Toolbox& tools) {
    if (program.obstacle.kind != Cause::Kind::None) throw Cause(program.obstacle);
    if (program.language == Language::Python) return {};
    if (program.language != Language::Cpp && program.language != Language::C)
        throw Cause{Cause::Kind::CannotFollow};
    return tools.debuggerFor(program.language);
}

}  // namespace

Board sampleBoard(Task task) {
    const TaskRules& rules = rulesOf(task);
    if (rules.hasOneSize()) {
        constexpr int kPercentBlocked = 55;
        Random random(3);
        return solvableTest(rules.smallestSize, kPercentBlocked, random, nullptr).board;
    }
    Board board(kSampleSize);
    // From either side three queens fit in at once, which is all that an endless loop shows.
    for (const Square square : {Square{0, 1}, Square{4, 0}, Square{3, 3}}) {
        if (rules.hasBlocks()) board.set(square, Cell::Blocked);
    }
    return board;
}

std::string whyNotAnInput(const Board& board, Task task) {
    const TaskRules& rules = rulesOf(task);
    if (!rules.hasBlocks() && board != Board(board.size()))
        return Msg::tr("the task has no blocked squares or pins, so clear the board");
    if (board.size() >= rules.smallestSize && board.size() <= rules.largestSize) return {};
    return rules.hasOneSize()
               ? formatted(Msg::tr("the task has only the size {0}"), rules.largestSize)
               : formatted(Msg::tr("the task has only the sizes {0} to {1}"), rules.smallestSize,
                           rules.largestSize);
}

Follower::Follower(const Program& program, Toolbox& tools, const Settings& settings, StopFlag stop)
    : settings_(settings),
      stop_(stop),
      debugger_(debuggerFor(program, tools)),
      build_(program, tools.toolFor(program.language), rulesOf(settings.task).isFunction, stop,
             Build::Purpose::Recording) {
    if (build_.error().kind != Cause::Kind::None) throw Cause(build_.error());
}

tracer::RecordedRun Follower::record(const Board& board, int mostSteps) const {
    const Test test = testOf(board, stop_);
    const ScratchFolder folder;
    const RecordingRun run{build_.command(), folder.path(), lastInputOf(settings_.task, board),
                           board.size(),     mostSteps,     stop_};
    putTaskFiles(run.folder, run.input, settings_);
    const Source& source = build_.sources().front();
    tracer::Record record;
    record.source = sourceLines(source.text);
    const std::string output =
        build_.language() == Language::Python
            ? recordUnderPython(run, record)
            : recordUnderGdb(run, debugger_, source.name.substr(source.name.rfind('/') + 1),
                             record);
    if (record.stops().empty()) throw Cause{Cause::Kind::CannotFollow};

    Outcome outcome;
    if (record.ending == tracer::Record::Ending::Finished)
        outcome.numbers = numbersWritten(output, run.folder, settings_);
    if (record.ending == tracer::Record::Ending::AtLimit) {
        // Only a plain run can tell how it would have ended.
        Settings plain = settings_;
        if (board.size() <= kSampleSize) plain.timeLimit = std::min(plain.timeLimit, Seconds(0.3));
        outcome = runOnBoard(build_.command(), test, plain, stop_);
    }
    const bool isOnlySlow =
        outcome.trouble.kind == Cause::Kind::OutOfTime && board.size() > kQuickSize;
    const std::optional<Count> answer =
        outcome.trouble.kind == Cause::Kind::None ? countIn(outcome.answer()) : std::nullopt;
    return {std::move(record), board, test.expected, answer,
            !isOnlySlow && answer != test.expected};
}

tracer::Analysis Follower::follow(const Board& board, int mostSteps) {
    tracer::RecordedRun run = record(withPinsAsBlocks(board), mostSteps);
    const Board sample = sampleBoard(settings_.task);
    if (!sample_)
        sample_ = run.board == sample ? run : record(sample, std::min(mostSteps, kSampleSteps));
    return tracer::analyse(std::move(run), *sample_);
}

Followed followProgram(const Program& program, const Board& board, const Settings& settings,
                       StopFlag stop) {
    try {
        Toolbox tools(settings, stop);
        return std::make_shared<tracer::Analysis>(
            Follower(program, tools, settings, stop).follow(board, kMostRecordedSteps));
    } catch (const Stopped&) {
        return nullptr;
    } catch (const Cause& cause) {
        return cause;
    } catch (const Problem& problem) {
        return problem;
    } catch (const std::filesystem::filesystem_error& error) {
        return Problem{Problem::Kind::CannotWrite, error.path1(), error.code()};
    }
}

}  // namespace bitqueens::check
