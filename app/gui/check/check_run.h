#pragma once

#include <QObject>

#include "grader/checker.h"
#include "gui/common/job.h"
#include "gui/common/paths.h"
#include "gui/common/preferences.h"

namespace bitqueens {

/// The programs that were chosen, and what checking them has found. Only `start` runs one.
class CheckRun : public QObject {
    Q_OBJECT
public:
    struct Options {
        check::Task task = check::Task::Blocked;
        int maxSize = check::defaultMaxSize(task);
        int seconds = 2;
        /// Empty for the checker's own boards.
        File testsFolder;
    };

    /// With `followsAll`, each report comes with a record of the program's run.
    explicit CheckRun(const Preferences& preferences, bool followsAll = false)
        : preferences_(preferences), followsAll_(followsAll) {}

    /// Files and folders. It lists the programs among them, and forgets all that was found before.
    void choose(const std::vector<File>& chosen);

    const Options& options() const { return options_; }
    /// Verdicts under other options would mislead, so they are forgotten.
    void setOptions(const Options& options);

    void start();
    /// The programs that it had not come to are then marked as not checked.
    void stop();
    /// Holds until BitQueens is closed.
    void allowUnconfined() { mayRunUnconfined_ = true; }
    bool running() const { return running_; }

    const std::vector<check::Program>& programs() const { return programs_; }
    /// For the first programs, as far as the check has come.
    const std::vector<check::Report>& reports() const { return reports_; }
    const std::vector<check::Problem>& problems() const { return problems_; }
    /// Those that the reports were made with.
    const check::Settings& settings() const { return settings_; }

    /// The program that the teacher is looking at.
    std::size_t selected = 0;

signals:
    void changed();
    /// Nothing was run. After `allowUnconfined`, it would be.
    void couldNotConfine();

private:
    void forgetFindings();
    void endWith(const std::vector<check::Problem>& problems);
    void postPrograms(const std::vector<check::Program>& programs,
                      const std::vector<check::Problem>& problems, const Job::Run& run);
    /// On the job's thread. It returns what kept it from finishing.
    std::vector<check::Problem> checkAll(const std::vector<File>& chosen, check::Settings settings,
                                         const File& testsFolder, const Job::Run& run);

    const Preferences& preferences_;
    std::vector<File> chosen_;
    Options options_;
    check::Settings settings_;
    std::vector<check::Program> programs_;
    std::vector<check::Report> reports_;
    std::vector<check::Problem> problems_;
    bool followsAll_;
    bool mayRunUnconfined_ = false;
    bool running_ = false;
    Job job_{[this] { stop(); }};
};

}  // namespace bitqueens
