#include "check_files.h"

#include <QDir>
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
                                     {"csv", "json", "md"}};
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
    chooser_.folder(&dialog_, Tr::tr("Folder for the Tests"), [this](const File& folder) {
        const QDir chosen(textOf(folder));
        if (chosen.entryList({"[0-9]*.in", "[0-9]*.out"}).isEmpty()) return writeTestsIn(folder);
        ask(&dialog_,
            Tr::tr("“%1” holds tests already. Those with the same numbers will be replaced.")
                .arg(nameOf(folder)),
            {{QMessageBox::Cancel}, {Tr::tr("&Replace"), [=, this] { writeTestsIn(folder); }}});
    });
}

void CheckFiles::writeTestsIn(const File& folder) {
    tests_.start([this, folder, task = run_.options().task](const Job::Run& run) {
        const std::optional<check::TestSet> set = check::makeTests(task, {}, run.stop());
        if (!set) return;
        const std::optional<check::Problem> problem = check::writeTests(folder, task, set->tests);
        run.post([this, folder, problem, count = set->tests.size()] {
            if (problem)
                return showError(&dialog_, Tr::tr("The tests were not written."),
                                 problemText(*problem));
            showNotice(&dialog_, Tr::tr("Wrote %1 tests in “%2”.").arg(count).arg(nameOf(folder)));
        });
    });
}

}  // namespace bitqueens
