#include "gui/check/check_dialog.h"

#include <fmt/ranges.h>
#include <QApplication>
#include <QClipboard>
#include <QDragEnterEvent>
#include <QHeaderView>
#include <QTreeWidget>
#include <sstream>

#include "grader/marks.h"
#include "grader/system.h"
#include "grader/test_set.h"
#include "gui/check/report_view.h"
#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "gui/documents/job_dialog.h"
#include "io/files.h"

namespace bitqueens {

namespace {

/// A row for each program, whose verdict fills in as the check goes on.
class VerdictList : public QTreeWidget {
public:
    VerdictList(CheckRun& run, Appearance& appearance);

    /// Of the current row. Null if that has none yet.
    const check::Report* currentReport() const;

private:
    void refresh(const Theme& theme);

    const CheckRun& run_;
    /// In the order of the programs.
    std::vector<QTreeWidgetItem*> rows_;
};

/// Mark a Class. What it shows is in the CheckRun, and so is still there when it is next
/// opened.
class CheckDialog : public JobDialog {
public:
    CheckDialog(const CheckNeeds& needs, QWidget* parent);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void setBusy(bool busy) override { more_->setEnabled(!busy); }

private:
    QLayout* optionsRow();
    QMenu* moreMenu();
    QLayout* buttonRow();
    void chooseFiles();
    void chooseCompiler();
    void useTests(const File& folder);
    void exportMarks();
    void makeTestsFor(const File& folder);
    void writeTestsIn(const File& folder, check::Task task, const std::vector<check::Test>& tests);
    void startCheck();

    /// The one that the current program, or the tests, are right for.
    std::optional<check::Task> otherTask() const;
    void showFindings();
    QString statusText() const;
    QString failingInput() const;

    CheckNeeds needs_;
    CheckRun& run_;
    VerdictList* list_;
    ReportView* report_;
    QPushButton* more_ = namedButton("checkMore", Tr::tr("&More…"));
    QPushButton* switchTask_ = namedButton("checkSwitchTask", {});
    QPushButton* play_ = nullptr;
    /// They need a failing board.
    QList<QWidget*> boardButtons_;
};

void CheckDialog::exportMarks() {
    const FileChooser::Target target{Tr::tr("Export Marks"),
                                     "marks.csv",
                                     Tr::tr("CSV, for a spreadsheet"),
                                     {"csv", "json", "md", "tsv", "tex"}};
    save(target, [this](const File& file) {
        std::ostringstream table;
        const Format format = isTable(formatOf(file)) ? formatOf(file) : Format::Csv;
        check::writeMarks(table, format, run_.reports(), run_.settings());
        return [file, text = table.str()](const Job::Run& run) {
            return writeWholeFile(file, text, run.stop());
        };
    });
}

void CheckDialog::makeTestsFor(const File& folder) {
    startJob([this, folder, task = run_.options().task](const Job::Run& run) -> Callback {
        const std::optional<check::TestSet> set = check::makeTests(task, {}, run.stop());
        if (!set) return [] {};
        Callback write = [=, this, tests = set->tests] { writeTestsIn(folder, task, tests); };
        const std::vector<File> files = check::filesThatWouldChange(folder, task, set->tests);
        if (files.empty()) return write;
        return [this, folder, files, write] {
            ask(this,
                Tr::tr("Files in “%1” that hold something else and would be replaced: %2, such as "
                       "“%3”.")
                    .arg(nameOf(folder), QString::number(files.size()), nameOf(files.front())),
                {{QMessageBox::Cancel}, {Tr::tr("&Replace"), write}});
        };
    });
}

void CheckDialog::writeTestsIn(const File& folder, check::Task task,
                               const std::vector<check::Test>& tests) {
    startJob([=, this](const Job::Run&) {
        return [=, this, problem = check::writeTests(folder, task, tests)] {
            if (problem)
                return showError(this, Tr::tr("The tests were not written."),
                                 problemText(*problem));
            succeed(Tr::tr("Wrote %1 tests in “%2”.").arg(tests.size()).arg(nameOf(folder)));
        };
    });
}

enum VerdictListColumn { ProgramColumn, VerdictColumn, PassedColumn, StudentColumn };

/// It sorts 9/10 before 10/10.
class VerdictRow : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return naturallyBefore(text(column).toStdString(), other.text(column).toStdString());
    }
};

VerdictList::VerdictList(CheckRun& run, Appearance& appearance) : run_(run) {
    setObjectName("checkList");
    setAccessibleName(Tr::tr("Programs and their verdicts"));
    setHeaderLabels({Tr::tr("Program"), Tr::tr("Verdict"), Tr::tr("Passed"), Tr::tr("Student")});
    header()->moveSection(StudentColumn, 0);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    setStyleSheet("QTreeView::item { padding: 0.15em 0.3em; }");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(ProgramColumn, QHeaderView::Stretch);
    observe(this, {run, appearance}, [this, &appearance] { refresh(appearance.theme()); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this, &run](QTreeWidgetItem* item) {
        if (item != nullptr) run.selected = std::ranges::find(rows_, item) - rows_.begin();
    });
}

const check::Report* VerdictList::currentReport() const {
    const auto row = std::ranges::find(rows_, currentItem()) - rows_.begin();
    return currentItem() != nullptr && row < std::ssize(run_.reports()) ? &run_.reports()[row]
                                                                        : nullptr;
}

void VerdictList::refresh(const Theme& theme) {
    const int rows = static_cast<int>(run_.programs().size());
    const int done = static_cast<int>(run_.reports().size());
    if (std::ssize(rows_) > rows) {
        rows_.clear();
        clear();
    }
    while (std::ssize(rows_) < rows) addTopLevelItem(rows_.emplace_back(new VerdictRow));
    setColumnHidden(StudentColumn, std::ranges::all_of(run_.programs(), &std::string::empty,
                                                       &check::Program::student));
    setColumnHidden(PassedColumn, run_.options().testsFolder.empty());

    for (int row = 0; row < rows; ++row) {
        QString verdict = row == done && run_.running() ? Tr::tr("Checking…") : "";
        QString passed;
        QColor color = theme.muted;
        if (row < done) {
            const check::Report& report = run_.reports()[row];
            verdict = verdictText(report.verdict());
            if (report.verdict() != check::Verdict::NotChecked) {
                passed = QString("%1/%2").arg(report.passed).arg(run_.settings().tests.size());
                color = report.verdict() == check::Verdict::Right ? theme.rd : theme.deadEnd;
            }
        }
        const check::Program& program = run_.programs()[row];
        QTreeWidgetItem& item = *rows_[row];
        item.setText(StudentColumn, QString::fromStdString(program.student));
        item.setText(ProgramColumn, nameOf(program.file));
        item.setToolTip(ProgramColumn, textOf(program.shortName));
        item.setText(VerdictColumn, verdict);
        item.setText(PassedColumn, passed);
        item.setForeground(VerdictColumn, color);
    }
    if (currentItem() == nullptr && run_.selected < rows_.size())
        setCurrentItem(rows_[run_.selected]);
}

constexpr int kLongestTimeLimit = 60;

QString problemsText(const std::vector<check::Problem>& problems) {
    constexpr std::size_t kMostProblemsShown = 3;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(problems.size(), kMostProblemsShown); ++i)
        lines << problemText(problems[i]);
    if (problems.size() > kMostProblemsShown) lines << "…";
    return lines.join('\n');
}

CheckDialog::CheckDialog(const CheckNeeds& needs, QWidget* parent)
    : JobDialog("check", Tr::tr("Mark a Class"), needs.chooser, parent),
      needs_(needs),
      run_(needs.run),
      list_(new VerdictList(run_, needs.appearance)),
      report_(new ReportView(needs.appearance)) {
    setAcceptDrops(true);

    QLabel* warning = plainLabel(
        check::kOnWindows
            ? Tr::tr("A program can read your files, and change those on a USB stick or a network "
                     "share, but no others. If that cannot be ensured, you are asked first.")
            : Tr::tr("A program can neither read nor change your files. If that "
                     "cannot be ensured, you are asked first."),
        "muted");
    warning->setObjectName("checkWarning");
    warning->setWordWrap(true);
    observe(warning, {run_}, [this, warning] {
        if (run_.settings().mayRunUnconfined)
            warning->setText(Tr::tr("Programs may run with your own rights, as you allowed."));
    });
    QBoxLayout* right = vbox({{report_, 1}, switchTask_});
    right->setAlignment(switchTask_, Qt::AlignLeft);
    QBoxLayout* middle =
        hbox({{vbox({{list_, 1}, warning}), 2}, {right, 3}}, needs.appearance.scaled(16));
    layOutForShow(*this, {940, 560}, needs.appearance, {optionsRow(), {middle, 1}, buttonRow()});
    list_->setFocus();

    connect(this, &QDialog::finished, &run_, &CheckRun::stop);
    connect(&run_, &CheckRun::couldNotConfine, this,
            [this] { askToRunUnconfined(this, run_, [this] { startCheck(); }); });
    connect(switchTask_, &QPushButton::clicked, this, [this] {
        const check::Task task = otherTask().value_or(run_.options().task);
        run_.setOptions(
            {.task = task,
             .seconds = run_.options().seconds,
             .testsFolder = run_.problems().empty() ? File() : run_.options().testsFolder});
        startCheck();
    });
    connect(list_, &QTreeWidget::currentItemChanged, report_, [this] { showFindings(); });
    observe(report_, {run_}, [this] { showFindings(); });
}

QLayout* CheckDialog::optionsRow() {
    QPushButton* files = namedButton("checkFiles", Tr::tr("&Files…"), [this] { chooseFiles(); });
    QPushButton* folder = namedButton("checkFolder", Tr::tr("F&older…"), [this] {
        needs_.chooser.folder(this, windowTitle(),
                              [this](const File& chosen) { run_.choose({chosen}); });
    });
    popUpOnClick(more_, moreMenu());

    auto* task = new ChoiceBox;
    task->setObjectName("checkTask");
    task->setAccessibleName(withoutMnemonic(Tr::tr("&Input")));
    for (const check::TaskRules& rules : check::kTasks) task->addItem(taskText(rules.task));
    QSpinBox* size = numberBox("checkSize", Tr::tr("Up to si&ze"), 1, check::kLargestTestSize, 1);
    QSpinBox* seconds =
        numberBox("checkSeconds", Tr::tr("&Time limit (s)"), 1, kLongestTimeLimit, 1);
    observe(task, {run_}, [=, this] {
        const QSignalBlocker quiet[] = {QSignalBlocker(task), QSignalBlocker(size),
                                        QSignalBlocker(seconds)};
        task->setCurrentIndex(static_cast<int>(run_.options().task));
        const check::TaskRules& rules = rulesOf(run_.options().task);
        if (size->minimum() != rules.smallestSize || size->maximum() != rules.largestSize)
            size->setRange(rules.smallestSize, rules.largestSize);
        // Setting the same value again would wipe what is being typed.
        if (size->value() != run_.options().maxSize) size->setValue(run_.options().maxSize);
        if (seconds->value() != run_.options().seconds) seconds->setValue(run_.options().seconds);
        size->setEnabled(run_.options().testsFolder.empty());
    });
    const auto store = [=, this] {
        const auto chosen = static_cast<check::Task>(task->currentIndex());
        const int largest =
            chosen == run_.options().task ? size->value() : check::defaultMaxSize(chosen);
        run_.setOptions({chosen, largest, seconds->value(), run_.options().testsFolder});
    };
    connect(task, &QComboBox::currentIndexChanged, this, store);
    for (QSpinBox* box : {size, seconds}) connect(box, &QSpinBox::valueChanged, this, store);

    return hbox({files, folder, kStretch, labelFor(task, Tr::tr("&Input")), task,
                 labelFor(size, Tr::tr("Up to si&ze")), size,
                 labelFor(seconds, Tr::tr("&Time limit (s)")), seconds, more_});
}

QMenu* CheckDialog::moreMenu() {
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const QString& text, const auto& act) {
        QAction* action = menu->addAction(text, this, act);
        action->setObjectName(name);
        return action;
    };
    add("checkUseTests", Tr::tr("&Use a Folder of Tests…"), [this] {
        needs_.chooser.folder(this, Tr::tr("Folder of .in Files"),
                              [this](const File& folder) { useTests(folder); });
    });
    QAction* ownBoards =
        add("checkOwnBoards", Tr::tr("Use the &Built-in Boards"), [this] { useTests({}); });
    QAction* writeTests = add("checkWriteTests", Tr::tr("&Write Tests for a Judge…"), [this] {
        chooser().folder(this, Tr::tr("Folder for the Tests"),
                         [this](const File& folder) { makeTestsFor(folder); });
    });
    QAction* marks = add("checkExport", Tr::tr("&Export Marks…"), [this] { exportMarks(); });
    menu->addSeparator();
    add("checkCompiler", Tr::tr("Choose &Compiler…"), [this] { chooseCompiler(); });
    QAction* usual = add("checkUsualCompiler", Tr::tr("Find the Compiler &Automatically"),
                         [this] { needs_.preferences.compiler.set({}); });
    enable({ownBoards}, run_, [this] { return !run_.options().testsFolder.empty(); });
    // The other judges have their own tests.
    enable({writeTests}, run_, [this] {
        return run_.options().task == check::Task::Blocked ||
               run_.options().task == check::Task::Open;
    });
    enable({marks}, run_, [this] { return !run_.running() && !run_.reports().empty(); });
    enable({usual}, needs_.preferences,
           [this] { return !needs_.preferences.compiler().isEmpty(); });
    return menu;
}

QLayout* CheckDialog::buttonRow() {
    QLabel* status = plainLabel({}, "muted");
    status->setObjectName("checkStatus");
    status->setWordWrap(true);
    status->setMinimumWidth(1);
    QPushButton* copy = namedButton("checkCopy", Tr::tr("Co&py Input"),
                                    [this] { QApplication::clipboard()->setText(failingInput()); });
    QPushButton* open = namedButton("checkOpenBoard", Tr::tr("Open &Board"), [this] {
        needs_.openBoard(report_->failure()->board);
        accept();
    });
    play_ = namedButton("checkPlay", Tr::tr("P&lay It"), [this] {
        needs_.play(list_->currentReport()->program, run_.settings().task);
        accept();
    });
    QPushButton* start = namedButton("checkStart", Tr::tr("Chec&k"), [this] { startCheck(); });
    QPushButton* stop = namedButton("checkStop", Tr::tr("&Stop"), [this] { run_.stop(); });
    QPushButton* close = namedButton("checkClose", Tr::tr("&Close"), [this] { reject(); });
    start->setProperty("role", "primary");
    boardButtons_ = {copy, open};
    observe(status, {run_}, [=, this] {
        status->setText(statusText());
        start->setEnabled(!run_.running() && !run_.programs().empty());
        stop->setEnabled(run_.running());
    });

    return hbox({{status, 1}, copy, open, play_, start, stop, close});
}

void CheckDialog::chooseFiles() {
    needs_.chooser.toRead(this, windowTitle(), programFilter(),
                          [this](const std::vector<File>& files) { run_.choose(files); });
}

void CheckDialog::chooseCompiler() {
    needs_.chooser.toRead(this, Tr::tr("Choose g++ or clang++"), Tr::tr("All files (*)"),
                          [this](const std::vector<File>& files) {
                              needs_.preferences.compiler.set(textOf(files.at(0)));
                          });
}

void CheckDialog::useTests(const File& folder) {
    CheckRun::Options options = run_.options();
    options.testsFolder = folder;
    run_.setOptions(options);
}

void CheckDialog::startCheck() {
    list_->setFocus();
    run_.start();
}

std::optional<check::Task> CheckDialog::otherTask() const {
    for (const check::Problem& problem : run_.problems()) {
        if (problem.kind == check::Problem::Kind::TestsOfOtherTask) return problem.task;
    }
    const check::Report* report = list_->currentReport();
    return report != nullptr ? report->rightFor : std::nullopt;
}

void CheckDialog::showFindings() {
    const std::optional<check::Task> other = otherTask();
    switchTask_->setVisible(other.has_value());
    const QString offer =
        run_.programs().size() > 1 ? Tr::tr("Check Everyone &as “%1”") : Tr::tr("Check &as “%1”");
    if (other) switchTask_->setText(offer.arg(taskText(*other)));
    const QString problems = problemsText(run_.problems());
    const check::Report* report = list_->currentReport();
    play_->setEnabled(report != nullptr && report->verdict() != check::Verdict::NotChecked);
    if (report != nullptr) {
        report_->present((problems + '\n' + causeText(*report, run_.settings())).trimmed(),
                         report->failure);
    } else {
        report_->present(problems.isEmpty() ? instructionsFor(run_.options().task) : problems);
    }
    for (QWidget* button : boardButtons_) button->setEnabled(report_->failure().has_value());
}

QString CheckDialog::statusText() const {
    const auto& reports = run_.reports();
    QStringList lines;
    if (run_.programs().empty()) {
        lines << Tr::tr("Choose a program or a folder, or drop one here.");
    } else if (reports.empty() && !run_.running()) {
        lines << Tr::tr("Nothing runs until you press Check.");
    } else {
        const auto right =
            std::ranges::count(reports, check::Verdict::Right, &check::Report::verdict);
        lines << Tr::tr("Checked: %1 of %2. Right: %3.")
                     .arg(std::ssize(reports) - std::ranges::count(reports,
                                                                   check::Verdict::NotChecked,
                                                                   &check::Report::verdict))
                     .arg(run_.programs().size())
                     .arg(right);
    }
    if (!run_.options().testsFolder.empty()) {
        lines << Tr::tr("The tests are those in “%1”.").arg(nameOf(run_.options().testsFolder));
    }
    return lines.join('\n');
}

QString CheckDialog::failingInput() const {
    return QString::fromStdString(check::inputOf(run_.settings().task, report_->failure()->board));
}

void CheckDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void CheckDialog::dropEvent(QDropEvent* event) {
    run_.choose(droppedFiles(*event->mimeData()));
}

}  // namespace

void addCheckCommand(Commands& commands, QMenu* menu, const CheckNeeds& needs) {
    commands.add(menu, {"checkProgram", Tr::tr("Mark a &Class…")}, [commands, needs] {
        // One that was closed may still be waiting to be deleted.
        for (auto* dialog : commands.window()->findChildren<QDialog*>("checkDialog")) {
            if (!dialog->isVisible()) continue;
            dialog->raise();
            return dialog->activateWindow();
        }
        auto* dialog = new CheckDialog(needs, commands.window());
        // The action goes when the language changes, and a dialog in the old one must go too.
        QObject::connect(commands.action("checkProgram"), &QObject::destroyed, dialog,
                         &QDialog::reject);
        dialog->show();
    });
}

void askToRunUnconfined(QWidget* parent, CheckRun& run, const Callback& start) {
    const auto runAnyway = [&run, start] {
        run.allowUnconfined();
        start();
    };
    ask(parent,
        Tr::tr("Programs cannot be confined on this computer. They would run with your own rights, "
               "and could read, change or delete your files."),
        {{QMessageBox::Cancel}, {Tr::tr("&Run Them Anyway"), runAnyway}}, QMessageBox::Warning);
}

QString programPatterns() {
    return toQString(fmt::format("*{}", fmt::join(check::programExtensions(), " *")));
}

QString programFilter() {
    // Notepad adds .txt to a source, and the checker then says so.
    return Tr::tr("Programs") + " (" + programPatterns() + " *.txt);;" + Tr::tr("All files (*)");
}

}  // namespace bitqueens
