#include "check_files.h"

#include <sstream>

#include "dialogs.h"
#include "files.h"
#include "marks.h"
#include "test_folder.h"
#include "test_set.h"
#include "tr.h"
#include "verdict_sentences.h"

namespace bitqueens {

void CheckFiles::exportMarks() {
    const FileChooser::Target target{Tr::tr("Export Marks"),
                                     "marks.csv",
                                     Tr::tr("CSV, for a spreadsheet"),
                                     {"csv", "json", "md", "tsv", "tex"}};
    chooser_.toWrite(&dialog_, target, [this](const File& file) {
        std::ostringstream table;
        const Format format = isTable(formatOf(file)) ? formatOf(file) : Format::Csv;
        check::writeMarks(table, format, run_.reports(), run_.settings(),
                          [this](const check::Report& report) {
                              return report.verdict() == check::Verdict::Right
                                         ? ""
                                         : causeText(report, run_.settings()).toStdString();
                          });
        marks_.start([this, file, text = table.str()](const Job::Run& run) {
            const std::error_code error = writeWholeFile(
                file, [&](std::ostream& out) { return static_cast<bool>(out << text); });
            run.post([this, file, error] { reportSave(&dialog_, file, error); });
        });
    });
}

void CheckFiles::writeTests() {
    chooser_.folder(&dialog_, Tr::tr("Folder for the Tests"),
                    [this](const File& folder) { makeTestsFor(folder); });
}

void CheckFiles::makeTestsFor(const File& folder) {
    tests_.start([this, folder, task = run_.options().task](const Job::Run& run) {
        const std::optional<check::TestSet> set = check::makeTests(task, {}, run.stop());
        if (!set) return;
        const Then write = [this, folder, task, tests = set->tests] {
            writeTestsIn(folder, task, tests);
        };
        const std::vector<File> files = check::filesThatWouldChange(folder, task, set->tests);
        if (files.empty()) return run.post(write);
        run.post([this, folder, files, write] {
            ask(&dialog_,
                Tr::tr("Files in “%1” that hold something else and would be replaced: %2, such as "
                       "“%3”.")
                    .arg(nameOf(folder), QString::number(files.size()), nameOf(files.front())),
                {{QMessageBox::Cancel}, {Tr::tr("&Replace"), write}});
        });
    });
}

void CheckFiles::writeTestsIn(const File& folder, check::Task task,
                              const std::vector<check::Test>& tests) {
    tests_.start([this, folder, task, tests](const Job::Run& run) {
        const std::optional<check::Problem> problem = check::writeTests(folder, task, tests);
        run.post([this, folder, problem, count = tests.size()] {
            if (problem)
                return showError(&dialog_, Tr::tr("The tests were not written."),
                                 problemText(*problem));
            showNotice(&dialog_, Tr::tr("Wrote %1 tests in “%2”.").arg(count).arg(nameOf(folder)));
        });
    });
}

}  // namespace bitqueens
