#pragma once

#include "check_run.h"
#include "file_chooser.h"

namespace bitqueens {

/// Asks where to write marks or a judge's tests, and writes them in the background.
class CheckFiles {
public:
    CheckFiles(const CheckRun& run, FileChooser& chooser, QWidget& dialog)
        : run_(run), chooser_(chooser), dialog_(dialog) {}

    void exportMarks();
    void writeTests();

private:
    void makeTestsFor(const File& folder);
    void writeTestsIn(const File& folder, check::Task task, const std::vector<check::Test>& tests);

    const CheckRun& run_;
    FileChooser& chooser_;
    QWidget& dialog_;
    Job marks_;
    Job tests_;
};

}  // namespace bitqueens
