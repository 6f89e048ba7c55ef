#include <gmock/gmock.h>

#include <QComboBox>
#include <QPointer>
#include <QSpinBox>

#include "gui/common/paths.h"
#include "gui/export/worksheet.h"
#include "gui/poppler.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

/// Each page's text, in the order of painting and without white space.
std::vector<std::string> pagesOf(const QString& file) {
    std::vector<std::string> pages;
    const QString text = QString::fromStdString(poppler("pdftotext", {"-raw", file, "-"}));
    for (const QString& page : text.split('\f', Qt::SkipEmptyParts))
        pages.push_back(page.simplified().remove(' ').toStdString());
    return pages;
}

class Worksheets : public Window {
protected:
    void open() {
        trigger("worksheet");
        dialog = &Window::dialog<QDialog>();
    }

    void save() {
        QTest::keyClick(dialog, Qt::Key_Return);
        chooseFile(file);
        ASSERT_TRUE(eventually([this] { return dialog.isNull(); }));
    }

    QPointer<QDialog> dialog;
    QString file = folder.filePath("练习.pdf");
};

TEST_F(Worksheets, ASeedFillsTwoPagesAndItsKeyTwoMoreOnEitherPaper) {
    // All are saved first: once Qt has started a program, the thread sanitizer allows no new
    // thread.
    const QStringList papers = {"(A4)", "(letter)"};
    for (int i = 0; i < papers.size(); ++i) {
        file = folder.filePath(papers[i] + ".pdf");
        open();
        child<QSpinBox>("worksheetSeed").setValue(42);
        child<QComboBox>("worksheetPaper").setCurrentIndex(i);
        save();
    }
    NEEDS_POPPLER();
    for (const QString& paper : papers) {
        file = folder.filePath(paper + ".pdf");
        EXPECT_THAT(poppler("pdfinfo", {file}), HasSubstr(paper.toStdString()));
        EXPECT_THAT(pagesOf(file), testing::ElementsAre(
                                       HasSubstr("NameSeed42"), HasSubstr("NameSeed42"),
                                       HasSubstr("AnswerkeySeed42"), HasSubstr("AnswerkeySeed42")));
    }
}

TEST_F(Worksheets, OnlyTheKeyHoldsTheAnswersOfTheOpenLesson) {
    const LessonScene scene{.board = Board(6), .place = {{1}, Instruction::Enter}};
    session->lessons.play({{.title = {{{"en", "Mine"}}}, .scenes = {scene}}});
    open();
    EXPECT_FALSE(child("worksheetSeed").isEnabled());
    save();
    NEEDS_POPPLER();
    const std::vector<std::string> pages = pagesOf(file);
    ASSERT_EQ(pages.size(), 2U);
    EXPECT_THAT(pages[0], HasSubstr("543210rowldrdposprow|p"));
    EXPECT_THAT(pages[1], HasSubstr("Mine"));
    EXPECT_THAT(pages[1], HasSubstr("row010000ld100000rd001000pos000111p000001row|p010001"));
}

TEST_F(Worksheets, HoldLinesToWriteAndMistakesToFindAndShowAPreview) {
    open();
    const QImage before = child<QLabel>("worksheetPreview").pixmap().toImage();
    child<QAbstractButton>("worksheetWriting").click();
    EXPECT_NE(child<QLabel>("worksheetPreview").pixmap().toImage(), before);
    dialog->close();
    ASSERT_TRUE(eventually([this] { return dialog.isNull(); }));

    session->lessons.play(
        {{.scenes = {{.writing = Writing{{CodeBox::P}}},
                     {.writing = Writing{{CodeBox::All}, {{CodeBox::All, "1 << n - 1"}}}}}}});
    open();
    save();
    NEEDS_POPPLER();
    EXPECT_THAT(pagesOf(file),
                testing::ElementsAre(
                    testing::AllOf(HasSubstr("intp=___"), HasSubstr(".all=1<<n-1;")),
                    testing::AllOf(HasSubstr("intp=pos&-pos;"), HasSubstr(".all=(1<<n)-1;"))));
}

TEST_F(Worksheets, ALessonWithNothingToTraceSaysSo) {
    session->lessons.play({{.scenes = {{.board = Board(20)}}}});
    open();
    EXPECT_FALSE(child("worksheetSave").isEnabled());
    EXPECT_THAT(label("worksheetStatus").toStdString(), HasSubstr("up to 12×12"));
}

TEST_F(Worksheets, AStoppedOrFailedWriteLosesNothing) {
    const Worksheet sheet{.exercises = exercisesFrom(1, BitOrder::Right)};
    const QString old = writeFile("old.pdf", "old");
    EXPECT_EQ(writeWorksheet(sheet, toPath(old), true), std::errc::operation_canceled);
    EXPECT_EQ(readFile(old).toStdString(), "old");
    EXPECT_EQ(writeWorksheet(sheet, toPath(folder.filePath("none/a.pdf")), false),
              std::errc::no_such_file_or_directory);
}

}  // namespace
}  // namespace bitqueens::test
