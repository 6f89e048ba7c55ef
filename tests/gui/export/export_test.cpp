#include <gmock/gmock.h>

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QSpinBox>
#include <sstream>

#include "board_io/board_file.h"
#include "cli/program.h"
#include "gui/export/export_dialog.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class Exporting : public Window {
protected:
    void begin(ExportKind kind) const {
        trigger("export");
        auto& kinds = child<QComboBox>("exportKind");
        ASSERT_TRUE(offers(kind));
        kinds.setCurrentIndex(kinds.findData(static_cast<int>(kind)));
    }
    bool offers(ExportKind kind) const {
        return child<QComboBox>("exportKind").findData(static_cast<int>(kind)) >= 0;
    }
    static void confirm() { QTest::keyClick(&dialog(), Qt::Key_Return); }
    std::string writtenAs(const char* name) const {
        chooseFile(folder.filePath(name));
        EXPECT_TRUE(eventually([this] { return !window->findChild<QWidget*>("exportKind"); }));
        return readFile(folder.filePath(name)).toStdString();
    }
    std::string exported(ExportKind kind, const char* name) const {
        begin(kind);
        confirm();
        return writtenAs(name);
    }
    std::string copied() const {
        QGuiApplication::clipboard()->clear();
        child<QPushButton>("exportCopy").click();
        EXPECT_TRUE(eventually([] { return !QGuiApplication::clipboard()->text().isEmpty(); }));
        return QGuiApplication::clipboard()->text().toStdString();
    }
    QString firstRows() const {
        const auto& box = child<QPlainTextEdit>("firstRows");
        EXPECT_TRUE(eventually([&] { return !box.placeholderText().startsWith("Preparing"); }));
        return box.toPlainText();
    }
    /// What bitqueens-cli prints when it is run in the test's folder.
    std::string printed(const QString& command) const {
        std::vector<std::string> arguments;
        for (const QString& word : command.split(' ')) arguments.push_back(word.toStdString());
        std::istringstream in;
        std::ostringstream out;
        std::ostringstream err;
        cli::Interrupt interrupt;
        const QString home = QDir::currentPath();
        QDir::setCurrent(folder.path());
        EXPECT_EQ(cli::runProgram(arguments, {in, out, err, interrupt}), cli::ExitStatus::Done)
            << err.str();
        QDir::setCurrent(home);
        return out.str();
    }
    /// The open dialog's preview and copy in each format, and then its file.
    void expectAsPrinted(const QString& command) const {
        SCOPED_TRACE(command.toStdString());
        auto& formats = child<QComboBox>("exportFormat");
        const QStringList names{"csv", "text", "json", "markdown", "cases", "tsv", "latex"};
        ASSERT_EQ(formats.count(), names.size());
        for (int i = formats.count() - 1; i >= 0; --i) {
            formats.setCurrentIndex(i);
            std::string expected = printed(command + " --format " + names[i]);
            if (expected.starts_with("\xEF\xBB\xBF")) expected.erase(0, 3);
            const QString rows = firstRows().remove("\n…");
            EXPECT_FALSE(rows.isEmpty());
            EXPECT_THAT(expected, testing::StartsWith(rows.toStdString()));
            EXPECT_EQ(copied(), expected);
        }
        QFile::remove(folder.filePath("table.csv"));
        confirm();
        EXPECT_EQ(writtenAs("table.csv"), printed(command + " --format csv"));
    }
};

TEST_F(Exporting, EveryTableOfABoardIsTheCommandLines) {
    openAndWait(writeFile("棋盘_1.in", "6\n.*****\n******\n******\n******\n******\n**.***\n"));
    struct Request {
        ExportKind kind;
        const char* command;
    };
    for (const auto& [kind, command] : {Request{ExportKind::Counts, "count"},
                                        {ExportKind::Classes, "count --unique"},
                                        {ExportKind::Estimates, "estimate"},
                                        {ExportKind::Heat, "heat"},
                                        {ExportKind::Heat, "heat --grid"},
                                        {ExportKind::HeatEstimate, "heat --estimate"},
                                        {ExportKind::HeatEstimate, "heat --estimate --grid"},
                                        {ExportKind::Solutions, "solve --all --bit0 right"}}) {
        begin(kind);
        child<QCheckBox>("heatGrid").setChecked(QString(command).contains("--grid"));
        expectAsPrinted(QString(command) + " 棋盘_1.in");
    }
}

TEST_F(Exporting, EveryTableOfSeveralBoardsIsTheCommandLines) {
    begin(ExportKind::Classes);
    child<QSpinBox>("firstSize").setValue(2);
    child<QSpinBox>("lastSize").setValue(9);
    expectAsPrinted("count --unique 2..9");

    open({writeFile("a.in", "3\n\n4\nQ***\n*Q**\n****\n****\n"),
          writeFile("b.in", "4\n....\n....\n....\n....\n")});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 3 && !list().counting(); }));
    press("exportTable");
    expectAsPrinted("count a.in b.in");
}

TEST_F(Exporting, TheExplanationIsTheCommandLines) {
    openAndWait(writeFile("a.in", "4\n*.*.\n.*.*\n*.*.\n.*.*\n"));
    EXPECT_EQ(settledCount(), "0");
    EXPECT_EQ(exported(ExportKind::Explanation, "why.in"), printed("explain a.in"));
}

TEST_F(Exporting, ThePreviewStopsAtABoardThatTakesLong) {
    chooseSize(40);
    begin(ExportKind::Counts);
    EXPECT_EQ(firstRows(), "");
    dialog().close();
    ASSERT_TRUE(eventually([this] { return !window->findChild<QWidget*>("exportKind"); }));
    chooseSize(8);
    begin(ExportKind::Solutions);
    EXPECT_TRUE(firstRows().endsWith("\n…"));
    EXPECT_EQ(std::ranges::count(copied(), '\n'), 93);
}

TEST_F(Exporting, TheEditsAsATableOfCounts) {
    press("explore");
    Board edited(4);
    document().edit(edited);
    edited.set({0, 1}, Cell::Blocked);
    document().edit(edited);
    press("exportEdits");
    EXPECT_EQ(copied(),
              "board,size,blocked,pinned,solutions,note,squares\n"
              "Start,8,0,0,92,,\n"
              "Size 4,4,0,0,2,,\n"
              "\"Block row 1, column 2\",4,1,0,1,,*.**/****/****/****\n");
}

TEST_F(Exporting, AnEstimateAmongTheEditsLeavesTheCountsExact) {
    press("explore");
    ASSERT_EQ(settledCount(), "92");
    chooseSize(30);
    ASSERT_TRUE(eventually([this] { return session->workspace.count->estimate.has_value(); }));
    press("exportEdits");
    EXPECT_THAT(copied(), testing::StartsWith("board,estimate,low,high,hits,count_seconds\n"
                                              "Start,92,92,92,,\nSize 30,"));
}

TEST_F(Exporting, TheHeatMapAsNumbers) {
    chooseSize(4);
    EXPECT_EQ(exported(ExportKind::Heat, "a.txt"), "0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0\n");
    EXPECT_THAT(exported(ExportKind::Heat, "a.csv"), HasSubstr("board,row,column,solutions"));
}

TEST_F(Exporting, ACountOfNoneHasTheCommandLinesNote) {
    Board clashing(4);
    clashing.set({0, 0}, Cell::Pinned);
    clashing.set({1, 1}, Cell::Pinned);
    document().edit(clashing);
    EXPECT_THAT(exported(ExportKind::Counts, "a.csv"),
                HasSubstr("the queens pinned at 1,1 and 2,2 attack each other"));
}

TEST_F(Exporting, TheMapThatIsOnShow) {
    chooseSize(4);
    press("explore");
    trigger("lastChange");
    Board edited(4);
    edited.set({0, 1}, Cell::Blocked);
    document().edit(edited);
    EXPECT_EQ(exported(ExportKind::Heat, "a.txt"), "0 -1 0 0\n0 0 0 -1\n-1 0 0 0\n0 0 -1 0\n");
    EXPECT_THAT(exported(ExportKind::Heat, "a.csv"), HasSubstr("4 (Last change),1,2,-1"));
}

TEST_F(Exporting, TheSolutionsInTheGallerysOrder) {
    chooseSize(4);
    EXPECT_EQ(exported(ExportKind::Solutions, "all.txt"), "3 1 4 2\n2 4 1 3\n");
    EXPECT_EQ(exported(ExportKind::Groups, "groups.txt"), "3 1 4 2\n");
}

TEST_F(Exporting, RemembersItsChoicesBetweenRuns) {
    begin(ExportKind::Solutions);
    child<QSpinBox>("mostSolutions").setValue(3);
    child<QComboBox>("exportFormat").setCurrentText("Plain text");
    confirm();
    const std::string three = writtenAs("first.txt");
    EXPECT_EQ(std::ranges::count(three, '\n'), 3);

    relaunch();
    trigger("export");
    EXPECT_EQ(child<QComboBox>("exportFormat").currentText(), "Plain text");
    confirm();
    EXPECT_EQ(writtenAs("second.txt"), three);
}

TEST_F(Exporting, TheExplanationAsABoard) {
    Board obstacle(4);
    obstacle.set({0, 1}, Cell::Blocked);
    obstacle.set({0, 2}, Cell::Blocked);
    Board stuck = obstacle;
    stuck.set({1, 1}, Cell::Blocked);
    document().edit(stuck);
    EXPECT_EQ(settledCount(), "0");
    EXPECT_EQ(exported(ExportKind::Explanation, "why.in"), writeBoard(obstacle));
}

TEST_F(Exporting, WarnsOfALongCountAndOffersAnEstimate) {
    chooseSize(40);
    begin(ExportKind::Counts);
    confirm();
    EXPECT_THAT(answer("Estimate"), HasSubstr("millennia"));
    EXPECT_THAT(writtenAs("large.csv"), HasSubstr("board,estimate,low,high"));
}

TEST_F(Exporting, EveryBoardIsCountedByTheProgramOnShow) {
    open({writeFile("a.in", "3\n"), writeFile("b.in", "4\n")});
    ASSERT_TRUE(eventually([&] { return list().boards().size() == 2 && !list().counting(); }));
    trigger("noShifts");
    ASSERT_TRUE(eventually([this] { return session->workspace.viewState->isAltered(); }));

    // With no diagonals, it counts the permutations.
    begin(ExportKind::Counts);
    child<QSpinBox>("firstSize").setValue(4);
    child<QSpinBox>("lastSize").setValue(5);
    confirm();
    EXPECT_THAT(writtenAs("range.csv"),
                HasSubstr("\n4,4,0,0,24,by your program,\n5,5,0,0,120,by your program,\n"));

    press("exportTable");
    EXPECT_TRUE(child("answerFiles").isHidden());
    confirm();
    EXPECT_EQ(writtenAs("opened.txt"), "6\n24\n");
}

TEST_F(Exporting, NamesTheBoardOnWhichAProgramIsStopped) {
    trigger("noCrossingOff");
    EXPECT_EQ(settledCount(), "✕");
    begin(ExportKind::Counts);
    child<QSpinBox>("firstSize").setValue(5);
    confirm();
    chooseFile(folder.filePath("range.csv"));
    EXPECT_THAT(takeMessage().toStdString(), HasSubstr("stopped on board 5"));
    EXPECT_FALSE(QFile::exists(folder.filePath("range.csv")));
}

TEST_F(Exporting, AnEditedBoardDoesNotPassForItsFile) {
    openAndWait(writeFile("week.in", "4\n"));
    click({0, 1});
    EXPECT_THAT(exported(ExportKind::Counts, "a.csv"),
                HasSubstr("\nweek.in (edited),4,1,0,1,,*.**/****/****/****\n"));
    EXPECT_THAT(exported(ExportKind::Solutions, "b.csv"), HasSubstr("\nweek.in (edited),3 1 4 2"));
    trigger("undo");
    EXPECT_THAT(exported(ExportKind::Counts, "c.csv"), HasSubstr("\nweek.in,4,0,0,2,,\n"));
}

TEST_F(Exporting, AnEstimatedMapAfterAClickHasNoFigureWhereThereIsNoSolution) {
    // Without the square that is blocked below, three rows take up three columns.
    constexpr int kSize = 24;
    const auto isShared = [](int column) { return column == 2 || column == 9 || column == 17; };
    const auto isNarrow = [](int row) { return row >= 5 && row <= 7; };
    Board narrow(kSize);
    for (const Square square : narrow.squaresWith(Cell::Open)) {
        if (isNarrow(square.row) && !isShared(square.column) && square != Square{6, 21})
            narrow.set(square, Cell::Blocked);
    }
    press("explore");
    document().edit(narrow);
    ASSERT_TRUE(
        eventually([this] { return session->explore.explorer.analysis().heat.has_value(); }));
    narrow.set({6, 21}, Cell::Blocked);
    document().edit(narrow);

    const std::string table = exported(ExportKind::HeatEstimate, "map.csv");
    EXPECT_THAT(table, testing::StartsWith("board,row,column,estimate\n"));
    for (const Square square : narrow.squaresWith(Cell::Open)) {
        if (isNarrow(square.row) || !isShared(square.column)) continue;
        const QString line = QString("\n24,%1,%2,\n").arg(square.row + 1).arg(square.column + 1);
        EXPECT_TRUE(table.find(line.toStdString()) != std::string::npos) << line.toStdString();
    }
}

TEST_F(Exporting, RefusesANameThatPromisesAnotherFormat) {
    const QString workbook = writeFile("old.xlsx", "a workbook");
    begin(ExportKind::Counts);
    confirm();
    for (const QString& file : {workbook, folder.filePath("new.xlsx")}) {
        chooseFile(file);
        EXPECT_THAT(answer("Another Name"), HasSubstr("cannot be written as a .xlsx file"));
    }
    EXPECT_THAT(writtenAs("counts.tsv"), HasSubstr("\n8\t8\t0\t0\t92\t\t\n"));
    EXPECT_EQ(readFile(workbook), "a workbook");
    EXPECT_EQ(QDir(folder.path()).entryList({"new*"}), QStringList());
}

TEST_F(Exporting, GoesOnAfterAFailureWithTheCountsThatItHas) {
    ASSERT_TRUE(QDir(folder.path()).mkdir("later"));
    const QString file = folder.filePath("later/counts.txt");
    begin(ExportKind::Counts);
    confirm();
    // The folder goes once the name is accepted, and just before the work starts.
    class Remover : public QObject {
    public:
        QString path;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Show) QDir().rmdir(path);
            return false;
        }
    } remover;
    dialog<QFileDialog>();
    remover.path = folder.filePath("later");
    child("exportStop").installEventFilter(&remover);
    chooseFile(file);
    EXPECT_THAT(dialog<QMessageBox>().text().toStdString(), HasSubstr("counted is kept"));
    child("exportStop").removeEventFilter(&remover);
    ASSERT_TRUE(QDir(folder.path()).mkdir("later"));
    answer("Try Again");
    ASSERT_TRUE(dialogsClose());
    EXPECT_EQ(readFile(file), "92\n");
}

TEST_F(Exporting, ARangeSaysWhyAProgramWasStoppedAndWhichSizesWork) {
    BoxTexts texts = textsOf(Preset::Right);
    texts[CodeBox::P] = "(pos & -pos) + 0 / (n - 6)";
    session->write.startFrom(texts, Write::Where::OnOwnBoard);
    ASSERT_TRUE(eventually([&] { return session->workspace.viewState->program.has_value(); }));
    begin(ExportKind::Counts);
    child<QSpinBox>("lastSize").setValue(7);
    confirm();
    chooseFile(folder.filePath("counts.csv"));
    EXPECT_THAT(takeMessage().toStdString(),
                testing::AllOf(HasSubstr("on board 6"), HasSubstr("divide by zero"),
                               HasSubstr("Sizes up to 5 would work.")));
    EXPECT_FALSE(QFile::exists(folder.filePath("counts.csv")));
}

}  // namespace
}  // namespace bitqueens::test
