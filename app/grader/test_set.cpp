#include "grader/test_set.h"

#include <algorithm>
#include <array>
#include <cstring>

#include <bitqueens/count.h>
#include "analysis/symmetry.h"
#include "generate/generate.h"
#include "grader/printed_text.h"
#include "grader/programs.h"
#include "grader/wrong_searches.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

std::vector<Test> openBoards(SizeRange sizes, StopFlag stop) {
    std::vector<Test> tests;
    for (int size = sizes.first; size <= sizes.last; ++size) {
        tests.push_back(testOf(Board(size), stop));
    }
    return tests;
}

Board withMirroredBlocks(Board board) {
    for (const Square square : board.squaresWith(Cell::Blocked)) {
        board.set(imageOf(square, Symmetry::MirrorLeftRight, board.size()), Cell::Blocked);
    }
    return board;
}

Board withRowBlocked(Board board, int row) {
    for (int column = 0; column < board.size(); ++column) board.set({row, column}, Cell::Blocked);
    return board;
}

std::vector<Test> blockedBoardsOfSize(int size, Random& random, StopFlag stop) {
    std::vector<Test> tests{testOf(Board(size), stop)};
    for (const int percent : {8, 15, 25, 35}) {
        tests.push_back(solvableTest(size, percent, random, stop));
    }
    // A small board has few solutions, so a mistake shows on fewer of them.
    for (int more = size; more < 7; ++more) tests.push_back(solvableTest(size, 20, random, stop));
    tests.push_back(testOf(withMirroredBlocks(randomlyBlocked(size, 8, random())), stop));
    tests.push_back(testOf(inverted(solvableTest(size, 25, random, stop).board), stop));
    const int row = static_cast<int>(random() % size);
    tests.push_back(testOf(withRowBlocked(Board(size), row), stop));
    return tests;
}

Board boardOfTest(const fs::path& file, Task task) {
    using enum Problem::Kind;
    ReadResult result = readBoards(bytesOf(file));
    if (auto* error = std::get_if<ReadError>(&result)) {
        // A check has no option that picks a reading, so the file itself has to be mended.
        error->readings.clear();
        throw Problem{.kind = BadTest, .path = file, .readError = *error};
    }
    const auto& boards = std::get<std::vector<ReadBoard>>(result);
    if (boards.size() > 1) throw Problem{SeveralBoards, file};
    const Board& board = boards.front().board;
    if (board.countOf(Cell::Pinned) > 0) throw Problem{TestHasPins, file};
    if (!rulesOf(task).hasBlocks() && board.countOf(Cell::Blocked) > 0)
        throw Problem{TestHasBlocks, file};
    return board;
}

std::vector<Board> boardsOfTest(const fs::path& file, Task task) {
    if (auto boards = casesIn(task, bytesOf(file))) return *boards;
    // The board file's many forms have one case, and * is open in them.
    const TaskRules& rules = rulesOf(task);
    if (rules.manyCases || rules.hasOneSize()) throw Problem{Problem::Kind::NotTheTasksInput, file};
    return {boardOfTest(file, task)};
}

bool isTestInput(const fs::path& file) {
    const std::string name = lowerCaseOf(file.filename());
    return name.ends_with(".in") || (name.starts_with("input") && name.ends_with(".txt"));
}

std::optional<fs::path> answerFileOf(const fs::path& input, std::span<const fs::path> files) {
    const std::string stem = lowerCaseOf(input.stem());
    const bool isText = lowerCaseOf(input.extension()) == ".txt";
    const auto found = std::ranges::find_if(files, [&](const fs::path& file) {
        const std::string name = lowerCaseOf(file.filename());
        if (isText) return name == "output" + stem.substr(std::strlen("input")) + ".txt";
        return name == stem + ".out" || name == stem + ".ans";
    });
    return found == files.end() ? std::nullopt : std::optional(*found);
}

/// The last number of each line that has one, for the last `cases` of those lines.
std::vector<Count> countsWrittenIn(const fs::path& file, std::size_t cases) {
    constexpr std::size_t kMostDigits = 19;
    const std::string text = bytesOf(file);
    std::vector<Count> counts;
    for (const std::string_view line : linesOf(text)) {
        const std::string number = Outcome{lastWholeNumbers(line)}.answer();
        if (number.empty() || number.starts_with('-') || number.size() > kMostDigits) continue;
        counts.push_back(std::stoull(number));
    }
    if (counts.size() < cases) throw Problem{Problem::Kind::NotTheTasksAnswer, file};
    return {counts.end() - static_cast<std::ptrdiff_t>(cases), counts.end()};
}

void addTests(const fs::path& file, const std::optional<fs::path>& answers, Task task,
              TestFolder& folder, StopFlag stop) {
    const std::vector<Board> boards = boardsOfTest(file, task);
    const auto written = answers ? countsWrittenIn(*answers, boards.size()) : std::vector<Count>();
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const bool slowToCount = boards[i].size() > kLargestTestSize;
        const Count expected = answers && slowToCount ? written[i] : rightCount(boards[i], stop);
        if (answers && written[i] != expected) {
            throw Problem{.kind = Problem::Kind::NotTheTasksAnswer,
                          .path = *answers,
                          .text = std::to_string(expected)};
        }
        folder.tests.push_back({boards[i], expected, printableLine(utf8Of(file.filename()))});
    }
}

TestFolder testsAmong(std::span<const fs::path> files, Task task, StopFlag stop) {
    TestFolder read;
    for (const fs::path& file : files) {
        try {
            if (isTestInput(file)) addTests(file, answerFileOf(file, files), task, read, stop);
        } catch (const Problem& problem) {
            read.problems.push_back(problem);
        }
    }
    return read;
}

/// Only answers can show that a task fits.
std::optional<Task> taskOfTests(std::span<const fs::path> files, StopFlag stop) {
    const auto fits = [&](const TaskRules& rules) {
        return std::ranges::all_of(files, [&](const fs::path& file) {
            if (!isTestInput(file)) return true;
            const std::optional<fs::path> answers = answerFileOf(file, files);
            if (!answers) return false;
            return testsAmong(std::vector{file, *answers}, rules.task, stop).problems.empty();
        });
    };
    const auto found = std::ranges::find_if(kTasks, fits);
    return found == kTasks.end() ? std::nullopt : std::optional(found->task);
}

struct TestFile {
    fs::path path;
    std::string text;
};

/// Whether the file is there with just this text.
bool isWritten(const TestFile& file) {
    std::error_code ignored;
    return fs::file_size(file.path, ignored) == file.text.size() &&
           readRegularFile(file.path) == file.text;
}

std::vector<TestFile> filesToWrite(const fs::path& folder, Task task, std::span<const Test> tests) {
    std::vector<TestFile> files;
    int number = 0;
    for (const Test& test : tests) {
        const std::string name = std::to_string(++number);
        files.push_back({folder / (name + ".in"), inputOf(task, test.board)});
        files.push_back({folder / (name + ".out"), std::to_string(test.expected) + '\n'});
    }
    std::erase_if(files, isWritten);
    return files;
}

using Searches = std::set<const WrongSearch*>;

/// Only a nearly open board has enough solutions to overflow a total.
constexpr std::array kTestPercents{20, 10, 35, 15, 1, 25, 5};
constexpr int kCandidatesPerTest = 3 * kTestPercents.size();

/// Spread evenly, with the largest always among them.
std::vector<int> sizesOfTests(const TestPlan& plan) {
    std::vector<int> solvable;
    for (int size = plan.sizes.first; size <= plan.sizes.last; ++size) {
        if (hasPuzzles(size)) solvable.push_back(size);
    }
    std::vector<int> sizes;
    for (int left = plan.boards - 1; left >= 0 && !solvable.empty(); --left) {
        sizes.push_back(solvable[solvable.size() - 1 - left * solvable.size() / plan.boards]);
    }
    return sizes;
}

/// Picks, test by test, the board that catches the most wrong searches not yet caught.
class TestPicker {
public:
    TestPicker(Seed seed, StopFlag stop) : random_(seed), stop_(stop) {
        for (const WrongSearch* search : wrongSearchesOf(Task::Blocked)) uncaught_.insert(search);
    }

    void addTest(int size) {
        std::optional<Test> best;
        Searches caughtByBest;
        for (int i = 0; i < kCandidatesPerTest; ++i) {
            const int percent = kTestPercents[(tests_.size() + i) % kTestPercents.size()];
            const Test candidate = solvableTest(size, percent, random_, stop_);
            const Searches caught = caughtBy(candidate);
            catchable_.insert(caught.begin(), caught.end());
            if (!best || std::pair(caught.size(), isNew(candidate)) >
                             std::pair(caughtByBest.size(), isNew(*best))) {
                best = candidate;
                caughtByBest = caught;
            }
            if (caughtByBest == uncaught_ && isNew(*best)) break;
        }
        for (const WrongSearch* search : caughtByBest) uncaught_.erase(search);
        tests_.push_back(*best);
    }

    TestSet result() const {
        TestSet set{tests_};
        for (const WrongSearch* search : uncaught_) {
            if (catchable_.contains(search)) set.missed.insert(search->mistake);
        }
        return set;
    }

private:
    bool isNew(const Test& test) const {
        return std::ranges::find(tests_, test.board, &Test::board) == tests_.end();
    }

    /// A wrong search that is too slow to simulate would hit the right count only by a fluke.
    Searches caughtBy(const Test& test) const {
        Searches caught;
        for (const WrongSearch* search : uncaught_) {
            if (search->answer(test, stop_) != static_cast<Answer>(test.expected)) {
                caught.insert(search);
            }
        }
        return caught;
    }

    Random random_;
    StopFlag stop_;
    Searches uncaught_;
    Searches catchable_;
    std::vector<Test> tests_;
};

}  // namespace

Count rightCount(const Board& board, StopFlag stop) {
    const std::optional<Count> count = countSolutions(board, {.stop = stop});
    throwIfStopped(stop);
    return *count;
}

Test testOf(const Board& board, StopFlag stop) {
    return {board, rightCount(board, stop)};
}

Test solvableTest(int size, int percent, Random& random, StopFlag stop) {
    while (true) {
        Test test = testOf(randomlyBlocked(size, percent, random()), stop);
        if (test.expected > 0 || !hasPuzzles(size)) return test;
    }
}

std::vector<Test> trialBoards(Task task, int maxSize, StopFlag stop) {
    const TaskRules& rules = rulesOf(task);
    if (!rules.hasBlocks()) return openBoards({rules.smallestSize, maxSize}, stop);
    Random random(1);
    std::vector<Test> tests;
    // A task with one size gets three times the boards of it.
    const int rounds = rules.hasOneSize() ? 3 : maxSize - rules.smallestSize + 1;
    for (int round = 0; round < rounds; ++round) {
        const int size = std::min(rules.smallestSize + round, rules.largestSize);
        for (const Test& test : blockedBoardsOfSize(size, random, stop)) {
            if (std::ranges::count(tests, test.board, &Test::board) == 0) tests.push_back(test);
        }
    }
    return tests;
}

std::optional<TestFolder> readTests(const fs::path& folder, Task task, StopFlag stop) {
    TestFolder read;
    try {
        const std::vector<fs::path> files = visibleFilesIn(folder);
        read = testsAmong(files, task, stop);
        if (const auto other = read.problems.empty() ? std::nullopt : taskOfTests(files, stop)) {
            read.problems = {
                {.kind = Problem::Kind::TestsOfOtherTask, .path = folder, .task = *other}};
        }
    } catch (const Problem& problem) {
        read.problems.push_back(problem);
    } catch (const Stopped&) {
        return std::nullopt;
    }
    if (read.tests.empty() && read.problems.empty()) {
        read.problems.push_back({Problem::Kind::NoTests, folder});
    }
    std::ranges::stable_sort(read.tests, {}, [](const Test& test) { return test.board.size(); });
    return read;
}

std::vector<fs::path> filesThatWouldChange(const fs::path& folder, Task task,
                                           std::span<const Test> tests) {
    std::vector<fs::path> changed;
    for (const TestFile& file : filesToWrite(folder, task, tests)) {
        if (std::error_code ignored; fs::exists(file.path, ignored)) changed.push_back(file.path);
    }
    return changed;
}

std::optional<Problem> writeTests(const fs::path& folder, Task task, std::span<const Test> tests) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) return Problem{Problem::Kind::CannotWrite, folder, error};
    const std::vector<TestFile> files = filesToWrite(folder, task, tests);
    // A new board beside an old answer would fail right programs.
    for (const TestFile& file : files) {
        error = checkWritable(file.path);
        if (error) return Problem{Problem::Kind::CannotWrite, file.path, error};
    }
    for (const TestFile& file : files) {
        error = writeWholeFile(file.path, file.text);
        if (error) return Problem{Problem::Kind::CannotWrite, file.path, error};
    }
    return std::nullopt;
}

std::optional<TestSet> makeTests(Task task, const TestPlan& plan, StopFlag stop) {
    try {
        if (task == Task::Open) return TestSet{openBoards(plan.sizes, stop)};
        TestPicker picker(plan.seed, stop);
        for (const int size : sizesOfTests(plan)) picker.addTest(size);
        return picker.result();
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

}  // namespace bitqueens::check
