#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "grader/check_sentences.h"
#include "grader/checker.h"
#include "grader/marks.h"
#include "grader/test_set.h"
#include "grader/tools.h"
#include "io/board_loader.h"
#include "io/files.h"
#include "io/table_writer.h"

namespace bitqueens::cli {
namespace {

std::vector<check::Program> programsToCheck(const Job& job, Problems& problems) {
    const Request& request = job.request;
    std::vector<std::filesystem::path> paths;
    paths.reserve(request.programs.size());
    for (const std::string& argument : request.programs) paths.push_back(pathFromUtf8(argument));
    std::vector<check::Problem> found;
    std::vector<check::Program> programs = check::findPrograms(paths, found, request.testsFolder);
    for (const check::Problem& problem : found) problems.push_back(describeProblem(problem));
    for (const check::Program& program : programs) {
        std::error_code ignored;
        if (!std::filesystem::equivalent(program.file, request.output, ignored)) continue;
        problems.push_back(utf8Of(program.file) +
                           ": is both a program and the output; give -o another file");
    }
    return programs;
}

check::Settings settingsWithTests(const Job& job, Problems& problems) {
    check::Settings settings = job.request.checking;
    if (job.request.testsFolder.empty()) return settings;
    const check::TestFolder folder = *check::readTests(job.request.testsFolder, settings.task);
    for (const check::Problem& problem : folder.problems) {
        problems.push_back(describeProblem(problem));
    }
    settings.tests = folder.tests;
    return settings;
}

/// Shows each line as it comes: as the result if that is text, and otherwise as progress.
std::variant<std::vector<check::Report>, ExitStatus> checkEach(
    std::span<const check::Program> programs, const check::Settings& settings, bool linesAreResult,
    const Console& console) {
    if (settings.mayRunUnconfined && !check::canConfine()) {
        console.say("note: the programs are not confined, and run with your own rights");
    }
    const DeferInterrupt untilProgramsEnd(console.interrupt);
    std::vector<check::Report> reports;
    const auto onReport = [&](const check::Report& report) {
        if (linesAreResult || console.errIsTerminal) {
            (linesAreResult ? console.out : console.err)
                << describeReport(report, settings) << std::endl;
        }
        reports.push_back(report);
    };
    const auto problem =
        check::checkPrograms(programs, settings, onReport, &console.interrupt.requested);
    if (console.interrupted()) return ExitStatus::Interrupted;
    if (!problem) return reports;
    const bool unconfined = problem->kind == check::Problem::Kind::CannotConfine;
    return console.refuse(
        {describeProblem(*problem) +
         (unconfined ? "; add --unconfined to run them with your own rights" : "")});
}

void writeReports(std::ostream& out, Format format, std::span<const check::Report> reports,
                  const check::Settings& settings) {
    if (isTable(format)) return check::writeMarks(out, format, reports, settings);
    TableWriter lines(out, format, {"line"});
    for (const check::Report& report : reports) lines.add(Field(describeReport(report, settings)));
}

}  // namespace

ExitStatus runCheck(const Job& job) {
    Problems problems;
    const std::vector<check::Program> programs = programsToCheck(job, problems);
    const check::Settings settings = settingsWithTests(job, problems);
    if (!problems.empty()) return job.console.refuse(problems);

    const Format format = job.request.format();
    const bool streams = job.request.output.empty() && format == Format::Text;
    const auto checked = checkEach(programs, settings, streams, job.console);
    if (const auto* status = std::get_if<ExitStatus>(&checked)) return *status;
    const auto& reports = std::get<std::vector<check::Report>>(checked);

    const ExitStatus written = writeOutput(job.request.output, job.console, [&](std::ostream& out) {
        if (!streams) writeReports(out, format, reports, settings);
    });
    if (written != ExitStatus::Done) return written;
    if (streams && reports.size() == 1 && reports[0].verdict() == check::Verdict::Wrong) {
        job.console.err << drawFailure(*reports[0].failure, settings.task);
    }
    const auto unchecked =
        std::ranges::count(reports, check::Verdict::NotChecked, &check::Report::verdict);
    if (unchecked == std::ssize(reports)) {
        const std::string why = reports.empty() ? "" : ": " + describeCause(reports[0], settings);
        return job.console.refuse({"nothing could be checked" + why});
    }
    const auto right = std::ranges::count(reports, check::Verdict::Right, &check::Report::verdict);
    return right == std::ssize(reports) ? ExitStatus::Done : ExitStatus::NotAllRight;
}

}  // namespace bitqueens::cli
