#include "gui/check/check_run.h"

#include <QMimeData>
#include <QUrl>

#include "grader/test_set.h"

namespace bitqueens {

std::vector<File> droppedFiles(const QMimeData& dropped) {
    std::vector<File> files;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) files.push_back(toPath(url.toLocalFile()));
    }
    return files;
}

void CheckRun::choose(const std::vector<File>& chosen) {
    chosen_ = chosen;
    programs_.clear();
    passedOver_.clear();
    forgetFindings();
    job_.start([this, chosen](const Job::Run& run) {
        std::vector<check::Problem> problems;
        const std::vector<check::Program> programs = check::findPrograms(chosen, problems);
        postPrograms(chosen, programs, problems, run);
    });
    emit changed();
}

bool CheckRun::chooseProgramsIn(const QMimeData& dropped) {
    std::vector<File> files = droppedFiles(dropped);
    std::erase_if(files, std::not_fn(check::isNamedLikeProgram));
    if (!files.empty()) choose(files);
    return !files.empty();
}

void CheckRun::setOptions(const Options& options) {
    options_ = options;
    // Programs that are still being listed are left to arrive.
    if (!programs_.empty()) forgetFindings();
    emit changed();
}

void CheckRun::start(const File& compiler) {
    forgetFindings();
    running_ = true;
    settings_ = {options_.task, options_.maxSize, check::Seconds(options_.seconds), compiler};
    job_.start([this, chosen = chosen_, settings = settings_,
                testsFolder = options_.testsFolder](const Job::Run& run) {
        run.post([this, problems = checkAll(chosen, settings, testsFolder, run)] {
            problems_.insert(problems_.end(), problems.begin(), problems.end());
            stop();
        });
    });
    emit changed();
}

void CheckRun::stop() {
    if (!running_) return;
    job_.cancel();
    running_ = false;
    emit changed();
}

void CheckRun::forgetFindings() {
    job_.cancel();
    running_ = false;
    reports_.clear();
    problems_.clear();
    wrongAnswers_.clear();
}

void CheckRun::postPrograms(const std::vector<File>& chosen,
                            const std::vector<check::Program>& programs,
                            const std::vector<check::Problem>& problems, const Job::Run& run) {
    run.post([=, this, others = check::passedOver(chosen)] {
        programs_ = programs;
        passedOver_ = others;
        problems_ = problems;
        emit changed();
    });
}

std::vector<check::Problem> CheckRun::checkAll(const std::vector<File>& chosen,
                                               check::Settings settings, const File& testsFolder,
                                               const Job::Run& run) {
    // Listed again, since a folder may have changed.
    std::vector<check::Problem> problems;
    const std::vector<check::Program> programs = check::findPrograms(chosen, problems);
    postPrograms(chosen, programs, problems, run);

    if (!testsFolder.empty()) {
        const auto folder = check::readTests(testsFolder, settings.task, run.stop());
        if (!folder) return {};
        if (!folder->problems.empty()) return folder->problems;
        settings.tests = folder->tests;
        run.post([this, folder] {
            settings_.tests = folder->tests;
            wrongAnswers_ = folder->wrongAnswers;
        });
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
