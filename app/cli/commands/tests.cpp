#include "cli/command.h"
#include "grader/check_sentences.h"
#include "grader/test_set.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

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

}  // namespace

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

}  // namespace bitqueens::cli
