#include "test_folder.h"

#include <algorithm>

#include "file_names.h"
#include "files.h"
#include "folder.h"
#include "judging/trial_boards.h"
#include "running/printed_text.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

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
    if (task == Task::Open && board.countOf(Cell::Blocked) > 0) throw Problem{TestHasBlocks, file};
    return board;
}

std::optional<Count> countWrittenIn(const fs::path& file) {
    constexpr std::size_t kMostDigits = 19;
    const std::vector<std::string> numbers = lastWholeNumbers(bytesOf(file));
    if (numbers.empty() || numbers.back().starts_with('-') || numbers.back().size() > kMostDigits) {
        return std::nullopt;
    }
    return std::stoull(numbers.back());
}

void addTest(const fs::path& file, Task task, TestFolder& folder, StopFlag stop) {
    const Board board = boardOfTest(file, task);
    const fs::path answerFile = fs::path(file).replace_extension(".out");
    std::error_code ignored;
    const bool answered = fs::is_regular_file(answerFile, ignored);
    const std::optional<Count> written = answered ? countWrittenIn(answerFile) : std::nullopt;
    const bool slowToCount = board.size() > kLargestTestSize;
    const Count expected = written && slowToCount ? *written : rightCount(board, stop);
    if (answered && written != expected) folder.wrongAnswers.push_back(answerFile);
    folder.tests.push_back({board, expected, printableLine(utf8Of(file.filename()))});
}

std::optional<Problem> writeText(const fs::path& file, const std::string& text) {
    const std::error_code error =
        writeWholeFile(file, [&](std::ostream& out) { return static_cast<bool>(out << text); });
    if (!error) return std::nullopt;
    return Problem{Problem::Kind::CannotWrite, file, error};
}

}  // namespace

std::optional<TestFolder> readTests(const fs::path& folder, Task task, StopFlag stop) {
    TestFolder read;
    const auto noting = [&](const auto& step) {
        try {
            step();
        } catch (const Problem& problem) {
            read.problems.push_back(problem);
        }
    };
    try {
        std::vector<fs::path> files;
        noting([&] { files = visibleFilesIn(folder); });
        for (const fs::path& file : files) {
            if (lowerCaseOf(file.extension()) != ".in") continue;
            noting([&] { addTest(file, task, read, stop); });
        }
    } catch (const Stopped&) {
        return std::nullopt;
    }
    if (read.tests.empty() && read.problems.empty()) {
        read.problems.push_back({Problem::Kind::NoTests, folder});
    }
    std::ranges::stable_sort(read.tests, {}, [](const Test& test) { return test.board.size(); });
    return read;
}

std::optional<Problem> writeTests(const fs::path& folder, Task task, std::span<const Test> tests) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) return Problem{Problem::Kind::CannotWrite, folder, error};
    int number = 0;
    for (const Test& test : tests) {
        const std::string name = std::to_string(++number);
        auto problem = writeText(folder / (name + ".in"), inputOf(task, test.board));
        if (!problem) {
            problem = writeText(folder / (name + ".out"), std::to_string(test.expected) + '\n');
        }
        if (problem) return problem;
    }
    return std::nullopt;
}

}  // namespace bitqueens::check
