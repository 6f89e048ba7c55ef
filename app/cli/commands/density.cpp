#include "generate/density.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/shared_options.h"
#include "io/board_loader.h"
#include "io/tables.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kDensityExamples =
    R"(  bitqueens-cli density 8                        # from 0% to 100% blocked
  bitqueens-cli density 8 --boards 500 --step 10 --seed 7
  bitqueens-cli density 4..7 -o density.csv      # four sizes in one table
)";

template <int DensityPlan::*setting, int most>
Option planOption(const char* name, const char* valueName, const std::string& help) {
    const auto store = [](std::string_view value, Request& request) {
        const int number = request.density.*setting = parseInteger(value).value_or(0);
        return number >= 1 && number <= most;
    };
    return {name, valueName, help + " (default " + std::to_string(DensityPlan().*setting) + ")",
            store, "a number from 1 to " + std::to_string(most)};
}

std::optional<std::string> problemWithDensitySize(int size) {
    if (size <= kLargestDensitySize) return std::nullopt;
    return "density counts every board exactly; choose a size up to " +
           std::to_string(kLargestDensitySize);
}

DensityCurve measureWithProgress(const Input& input, const Job& job) {
    DensityPlan plan = job.request.density;
    plan.size = input.board.size();
    plan.seed = job.request.seed.value_or(plan.seed);
    ProgressLine progress(job.console);
    const auto show = [&](const DensityCurve& curve) {
        progress.showShare(input.name, static_cast<double>(curve.boards) / plan.boards);
    };
    return measureDensity(plan,
                          {job.request.counting.threads, &job.console.interrupt.requested, show});
}

ExitStatus runDensity(const Job& job) {
    std::vector<DensityCurve> curves;
    for (const Input& input : job.inputs) {
        curves.push_back(measureWithProgress(input, job));
        if (job.console.interrupted()) return ExitStatus::Interrupted;
    }
    return writeOutput(job.request.output, job.console,
                       [&](std::ostream& out) { writeDensity(out, curves, job.request.format()); });
}

}  // namespace

Command densityCommand() {
    return {"density",
            "Block boards of the given size at random, and see the solutions thin out",
            kDensityExamples,
            {planOption<&DensityPlan::boards, kMostDensityBoards>("--boards", "K",
                                                                  "Boards for each point"),
             planOption<&DensityPlan::stepPercent, 100>("--step", "P", "Percent between points"),
             seedOption(), threadsOption()},
            runDensity,
            Operands::Sizes,
            problemWithDensitySize};
}

}  // namespace bitqueens::cli
