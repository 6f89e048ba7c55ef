#include "cli/command.h"
#include "cli/shared_options.h"
#include "grader/check_sentences.h"
#include "grader/test_set.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kTestsExamples =
    R"(  bitqueens-cli tests --out-dir tests --boards 10 --sizes 5..9 --seed 7
  bitqueens-cli tests --out-dir open --task open --sizes 1..10
)";

Option testsOutDirOption() {
    Option option = pathOption("--out-dir", "DIR", "Write DIR/1.in, DIR/1.out and so on",
                               [](Request& request) -> auto& { return request.outDir; });
    option.required = true;
    return option;
}

Option testCountOption() {
    const auto store = [](std::string_view value, Request& request) {
        const int boards = request.testPlan.boards = parseInteger(value).value_or(0);
        return boards >= 1 && boards <= check::kMostTests;
    };
    return {"--boards", "K", "How many (default 20); open has one for each size", store,
            "a number from 1 to " + std::to_string(check::kMostTests)};
}

Option testSizesOption() {
    const auto store = [](std::string_view value, Request& request) {
        const std::optional<SizeRange> sizes = parseSizes(value);
        if (sizes) request.testPlan.sizes = *sizes;
        return sizes && sizes->last <= check::kLargestTestSize;
    };
    return {"--sizes", "A..B", "The sizes of the boards (default 4..13)", store,
            "sizes from 1 to " + std::to_string(check::kLargestTestSize) + ", such as 4..13"};
}

Option forceOption() {
    return flagOption("--force", "Replace files in DIR that hold something else", &Request::force,
                      {});
}

std::string describeClash(std::span<const std::filesystem::path> files) {
    const std::string others =
        files.size() > 1 ? " and " + std::to_string(files.size() - 1) + " more" : "";
    return utf8Of(files.front()) + others +
           " would be replaced, so nothing was written; give another --out-dir, or add --force";
}

void noteGaps(const check::TestSet& set, const std::filesystem::path& folder,
              const Console& console) {
    for (const check::Mistake mistake : set.missed) {
        console.say("note: give more --boards; a program may pass these although " +
                    describeMistake(mistake));
    }
    const auto next = folder / (std::to_string(set.tests.size() + 1) + ".in");
    std::error_code ignored;
    if (std::filesystem::exists(next, ignored)) {
        console.note(utf8Of(next), "this and any later tests are left from an earlier set");
    }
}

ExitStatus runTests(const Job& job) {
    const check::Task task = job.request.checking.task;
    check::TestPlan plan = job.request.testPlan;
    plan.seed = job.request.seed.value_or(plan.seed);
    const auto set = check::makeTests(task, plan, &job.console.interrupt.requested);
    if (!set) return ExitStatus::Interrupted;
    if (set->tests.empty()) {
        return job.console.refuse({"no board of size 2 or 3 has a solution; give other --sizes"});
    }
    if (!job.request.force) {
        const auto files = check::filesThatWouldChange(job.request.outDir, task, set->tests);
        if (!files.empty()) return job.console.refuse({describeClash(files)});
    }
    const DeferInterrupt untilSetIsWhole(job.console.interrupt);
    if (const auto problem = check::writeTests(job.request.outDir, task, set->tests)) {
        return job.console.refuse({describeProblem(*problem)});
    }
    noteGaps(*set, job.request.outDir, job.console);
    return ExitStatus::Done;
}

}  // namespace

Command testsCommand() {
    return {"tests",
            "Write boards and their counts for a judge",
            kTestsExamples,
            {testsOutDirOption(), taskOption(), testCountOption(), testSizesOption(), seedOption(),
             forceOption()},
            runTests,
            Operands::None};
}

}  // namespace bitqueens::cli
