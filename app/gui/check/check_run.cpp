#include "gui/check/check_run.h"

#include "grader/test_set.h"

namespace bitqueens {

void CheckRun::choose(const std::vector<File>& chosen) {
    chosen_ = chosen;
    selected = 0;
    programs_.clear();
    forgetFindings();
    job_.start([this, chosen, testsFolder = options_.testsFolder](const Job::Run& run) {
        std::vector<check::Problem> problems;
        const std::vector<check::Program> programs =
            check::findPrograms(chosen, problems, testsFolder);
        postPrograms(programs, problems, run);
    });
    emit changed();
}

void CheckRun::setOptions(const Options& options) {
    options_ = options;
    // Programs that are still being listed are left to arrive.
    if (!programs_.empty()) forgetFindings();
    emit changed();
}

void CheckRun::start() {
    const QString compiler = preferences_.compiler();
    forgetFindings();
    running_ = true;
    settings_ = {options_.task, options_.maxSize, check::Seconds(options_.seconds),
                 compiler.isEmpty() ? File() : toPath(compiler)};
    settings_.mayRunUnconfined = mayRunUnconfined_;
    settings_.followsAll = followsAll_;
    job_.start([this, chosen = chosen_, settings = settings_,
                testsFolder = options_.testsFolder](const Job::Run& run) {
        run.post(
            [this, problems = checkAll(chosen, settings, testsFolder, run)] { endWith(problems); });
    });
    emit changed();
}

void CheckRun::stop() {
    if (!running_) return;
    job_.cancel();
    while (reports_.size() < programs_.size()) {
        reports_.push_back(
            reportOf(programs_[reports_.size()], {check::Cause::Kind::CheckStopped}));
    }
    endWith({});
}

void CheckRun::endWith(const std::vector<check::Problem>& problems) {
    problems_.insert(problems_.end(), problems.begin(), problems.end());
    running_ = false;
    emit changed();
    if (std::ranges::count(problems, check::Problem::Kind::CannotConfine, &check::Problem::kind) >
        0)
        emit couldNotConfine();
}

void CheckRun::forgetFindings() {
    job_.cancel();
    running_ = false;
    reports_.clear();
    problems_.clear();
}

void CheckRun::postPrograms(const std::vector<check::Program>& programs,
                            const std::vector<check::Problem>& problems, const Job::Run& run) {
    run.post([=, this] {
        programs_ = programs;
        problems_ = problems;
        emit changed();
    });
}

std::vector<check::Problem> CheckRun::checkAll(const std::vector<File>& chosen,
                                               check::Settings settings, const File& testsFolder,
                                               const Job::Run& run) {
    // Listed again, since a folder may have changed.
    std::vector<check::Problem> problems;
    const std::vector<check::Program> programs = check::findPrograms(chosen, problems, testsFolder);
    postPrograms(programs, problems, run);

    if (!testsFolder.empty()) {
        const auto folder = check::readTests(testsFolder, settings.task, run.stop());
        if (!folder) return {};
        if (!folder->problems.empty()) return folder->problems;
        settings.tests = folder->tests;
        run.post([this, folder] { settings_.tests = folder->tests; });
    }
    const auto onReport = [&](const check::Report& report) {
        run.post([this, report] {
            reports_.push_back(report);
            emit changed();
        });
    };
    const auto problem = check::checkPrograms(programs, settings, onReport, run.stop());
    return problem ? std::vector{*problem} : std::vector<check::Problem>();
}

}  // namespace bitqueens
