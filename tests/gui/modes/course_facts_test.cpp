// What the built-in course says, checked against the search.
#include <gtest/gtest.h>

#include <bitqueens/count.h>

#include <QRegularExpression>

#include "course/lesson_file.h"
#include "grader/judge.h"
#include "gui/common/text.h"
#include "gui/modes/lessons/lesson_player.h"
#include "program/execution.h"
#include "program/step_sentences.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

QString digitsOf(Mask bits, int width) {
    return toQString(binaryDigits(bits, width, BitOrder::Right));
}

Count solutionsWithTopQueenIn(Board board, int firstColumn, int endColumn) {
    for (int column = 0; column < board.size(); ++column) {
        if (column < firstColumn || column >= endColumn) board.set({0, column}, Cell::Blocked);
    }
    return countSolutions(board).value();
}

Count leftHalfOf(const Board& board) {
    return solutionsWithTopQueenIn(board, 0, board.size() / 2);
}

Count middleOf(const Board& board) {
    return solutionsWithTopQueenIn(board, board.size() / 2, (board.size() + 1) / 2);
}

Tally tallyOf(Search search) {
    Tally tally;
    for (const Search& at : Steps(std::move(search)))
        tally.add({.tick = at.instruction() == Instruction::Enter,
                   .solution = at.instruction() == Instruction::CountSolution});
    return tally;
}

/// The numbers of a scene of switches.
struct Switches {
    explicit Switches(const Trick& trick)
        : width(trick.switches),
          x(trick.valueOf({"x"})),
          n(static_cast<int>(trick.valueOf({"n"}))),
          trace(traceOf(trick)) {}
    Mask result() const { return trace->result & lowBits(width); }

    int width;
    Mask x;
    int n;
    std::shared_ptr<const Trace> trace;
};

/// What can be seen in the scene itself: its size, its counts, and the values on its way.
QSet<QString> figuresOn(const LessonScene& scene) {
    QSet<QString> figures{"0", "1"};
    const int n = scene.board.size();
    if (scene.showsTrick()) {
        const Switches box(scene.trick);
        for (const Mask value : {box.x, box.result()}) figures << digitsOf(value, box.width);
        return figures << QString::number(box.width);
    }
    figures << QString::number(n) << QString::number(countSolutions(scene.board).value());
    Search at(scene.board, scene.rules);
    at.jumpTo(scene.place);
    Search end = at;
    end.jumpTo(scene.until.value_or(scene.place));
    do {
        const Frame frame = at.frame(at.depth());
        for (const Mask value : {at.step().result, frame.pos.value_or(0), frame.p.value_or(0)})
            figures << digitsOf(value, n);
    } while (at.isBefore(end) && at.forward());
    return figures;
}

/// What a scene says beyond that.
QSet<QString> furtherFigures(const LessonScene& scene) {
    const auto numbers = [](std::initializer_list<Count> values) {
        QSet<QString> texts;
        for (const Count value : values) texts << QString::number(value);
        return texts;
    };
    const Board& board = scene.board;
    const auto open = [](int n) { return countSolutions(Board(n)).value(); };
    const std::string title = scene.title.in("en");
    const Switches box(scene.trick);
    if (title == "Four switches make a number")
        return numbers({bitAt(1), bitAt(2), bitAt(3), box.result()});
    if (title == "<< and >> slide the bits") return {digitsOf(3, 4), digitsOf(3 << 1, 4)};
    if (title == "A mask for the whole row")
        return numbers({Count(box.n), 1000, 1000 - 1}) << digitsOf(bitAt(box.n), box.width);
    if (title == "More bits than squares") return {digitsOf(box.x, 4)};
    if (title == "-x: flip, then add 1") return {digitsOf(~box.x, 4), digitsOf(negated(box.x), 4)};
    if (title == "Break it: no shifts")
        return numbers({tallyOf(Search(board, scene.rules)).solutions});
    if (title == "A solution fills every column") return numbers({tallyOf(Search(board)).ticks});
    if (title == "One more mask for each row") return numbers({open(board.size())});
    if (title == "In a mirror") return numbers({leftHalfOf(board), open(8) / leftHalfOf(board)});
    if (title == "Count the middle column once")
        return numbers({leftHalfOf(board), middleOf(board)});
    if (title == "Blocks break the symmetry")
        return numbers({2 * leftHalfOf(board), 2 * solutionsWithTopQueenIn(board, 2, 4)});
    if (title == "Read the board") return {digitsOf(Search(board).blocked(1), board.size())};
    return {};
}

void forEachScene(const std::function<void(const LessonScene&)>& check) {
    for (const Lesson& lesson : shippedCourse()) {
        for (const LessonScene& scene : lesson.scenes) {
            SCOPED_TRACE(scene.title.in("en"));
            check(scene);
        }
    }
}

TEST(ShippedCourse, EveryNumberThatItStatesIsWorkedOutHere) {
    forEachScene([](const LessonScene& scene) {
        const QSet<QString> figures = figuresOn(scene) + furtherFigures(scene);
        for (const auto& [language, text] : scene.text.byLanguage) {
            for (const auto& number :
                 QRegularExpression(R"(\d+)").globalMatch(QString::fromStdString(text)))
                EXPECT_TRUE(figures.contains(number.captured()))
                    << language << ": " << qPrintable(number.captured());
        }
    });
}

TEST(ShippedCourse, TheMirrorTrickHoldsJustWhereItSays) {
    Random random(3);
    int brokenByBlocks = 0;
    for (int n = 1; n <= 9; ++n) {
        Board lopsided(n);
        Board mirrored(n);
        for (int i = 0; i < 2; ++i) {
            const Square block{pick(random, 0, n - 1), pick(random, 0, n - 1)};
            for (Board* board : {&lopsided, &mirrored}) board->set(block, Cell::Blocked);
            mirrored.set({block.row, n - 1 - block.column}, Cell::Blocked);
        }
        const auto holds = [](const Board& board) {
            return 2 * leftHalfOf(board) + middleOf(board) == countSolutions(board);
        };
        EXPECT_TRUE(holds(Board(n)) && holds(mirrored)) << n;
        brokenByBlocks += holds(lopsided) ? 0 : 1;
    }
    EXPECT_GT(brokenByBlocks, 0);
}

TEST(ShippedCourse, TheBitTricksHold) {
    for (int n = 1; n <= 9; ++n) EXPECT_EQ(std::popcount((Mask{1} << n) - 1), n);
    for (Mask x = 1; x < 512; ++x) EXPECT_EQ(x & (~x + 1), bitAt(std::countr_zero(x)));
}

TEST(ShippedCourse, EachProgramToMendIsWrongAndOursIsRight) {
    forEachScene([](const LessonScene& scene) {
        if (!scene.asksToWrite()) return;
        const auto isRight = [&](const BoxTexts& texts) {
            return !judge(std::get<SearchProgram>(SearchProgram::parse(texts)), scene.board)
                        .diagnosis;
        };
        const BoxTexts ours = rightTexts(scene.board.countOf(Cell::Blocked) > 0);
        EXPECT_TRUE(isRight(ours));
        EXPECT_TRUE(scene.writing->start.empty() ||
                    !isRight(textsAtStart(*scene.writing, {}, ours)));
    });
    EXPECT_EQ(tallyOf(Search(Board(8), {.fault = Fault::NoBrackets})).solutions, 0U);
    EXPECT_EQ(tallyOf(Search(Board(7), {.fault = Fault::SwappedShifts})).solutions,
              countSolutions(Board(7)));
}

TEST(ShippedCourse, GivesNoAnswerAway) {
    forEachScene([](const LessonScene& scene) {
        if (!scene.question) return;
        const Question question = questionOf(scene).value();
        EXPECT_NE(question.answer, 0U);
        for (const auto& [language, text] : scene.text.byLanguage)
            EXPECT_EQ(text.find(digitsOf(question.answer, question.width).toStdString()),
                      std::string::npos);
        if (scene.question != Asked::Pos) return;
        EXPECT_FALSE(scene.until) << "the free squares would be ringed a step before";
        EXPECT_LT(std::ssize(question.askedAt.path) + 1, scene.board.size())
            << "one column would be left";
    });
}

TEST(ShippedCourse, LeavesTheButtonsToTheCardAndKeepsStoredPlaces) {
    forEachScene([](const LessonScene& scene) {
        for (const auto& [language, text] : scene.text.byLanguage)
            EXPECT_FALSE(toQString(text).contains(
                QRegularExpression("Step|ress again|Click|Tab|单步|再点|点一点")));
    });
    // Progress is stored by number, so a new scene goes at the end of its lesson.
    EXPECT_EQ(shippedCourse().at(9).scenes.at(1).title.in("en"), "Now in your own editor");
    EXPECT_TRUE(std::get<Lesson>(readLesson(writeLesson(shippedCourse().back()))) ==
                shippedCourse().back());
}

TEST(ShippedCourse, IsInBothLanguagesFitsTheCardAsksOftenAndEndsLessonsByWriting) {
    const std::vector<Lesson>& course = shippedCourse();
    ASSERT_EQ(course.size(), 10U);
    const auto length = [](const LocalizedText& words, const char* language) {
        return withNames(QString::fromStdString(words.byLanguage.at(language))).remove('`').size();
    };
    int sinceQuestion = 0;
    forEachScene([&](const LessonScene& scene) {
        EXPECT_LE(std::max(length(scene.title, "en"), length(scene.title, "zh_CN")), 40);
        EXPECT_LE(length(scene.text, "en"), 260);
        EXPECT_LE(length(scene.text, "zh_CN"), 110);
        sinceQuestion = scene.question || scene.asksToWrite() ? 0 : sinceQuestion + 1;
        EXPECT_LT(sinceQuestion, 3);
    });
    for (const Lesson& lesson : course) EXPECT_EQ(lesson.title.byLanguage.size(), 2U);
    for (std::size_t i = 3; i + 1 < course.size(); ++i)
        EXPECT_TRUE(course[i].scenes.back().writing);
    EXPECT_TRUE(course.back().scenes.front().writing == Writing{everyBox()});
}

}  // namespace
}  // namespace bitqueens::test
