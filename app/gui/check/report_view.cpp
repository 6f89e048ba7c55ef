#include "gui/check/report_view.h"

#include "grader/check_sentences.h"
#include "gui/common/canvas.h"
#include "gui/common/controls.h"
#include "gui/common/error_sentences.h"
#include "gui/common/paths.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/views/board/board_parts.h"

namespace bitqueens {
namespace {

QString solutionsCaption(Count shown, Count solutions) {
    if (solutions == 0) return Tr::tr("This board has no solution.");
    if (shown == 0) return {};
    if (shown == solutions) return Tr::tr("What should be counted:");
    return Tr::tr("What should be counted (the first %1):").arg(countText(shown));
}

void paintSolutionTiles(QPainter& painter, const QRectF& area, const check::Failure& failure,
                        const Theme& theme) {
    const double line = 22 * theme.unit;
    const QRectF room = area.adjusted(0, line, 0, 0);
    const auto tilesThatFit = [&](double side) {
        return static_cast<int>(room.width() / side) *
               static_cast<int>(room.height() / (side + line));
    };
    const int solutions = static_cast<int>(failure.solutions.size());
    double side = 170 * theme.unit;
    while (side > 90 * theme.unit && tilesThatFit(side) < solutions) side -= 5 * theme.unit;
    const int across = static_cast<int>(room.width() / side);
    const int shown = std::min(tilesThatFit(side), solutions);

    const QString caption = solutionsCaption(shown, failure.expected);
    const double indent = 6 * theme.unit;
    drawText(painter, {area.left() + indent, area.top(), area.width(), line}, caption,
             fittedFont(Theme::sans(13 * theme.unit), caption, area.width() - indent), theme.muted,
             Qt::AlignLeft | Qt::AlignVCenter);
    for (int i = 0; i < shown; ++i) {
        const auto [row, column] = std::div(i, across);
        const ListedSolution solution{failure.solutions[i], static_cast<Count>(i) + 1};
        const QRectF tile(room.left() + column * side, room.top() + row * (side + line), side,
                          side + line);
        paintThumbnail(painter, tile, {failure.board, &solution}, theme);
    }
}

void paintFailure(QPainter& painter, const QRectF& area, const check::Failure& failure,
                  const Theme& theme) {
    const double width = std::min(area.width() * 0.55, area.height() + 30 * theme.unit);
    const BoardLayout layout({area.topLeft(), QSizeF(width, std::min(width, area.height()))},
                             failure.board, BitOrder::Right, theme.unit,
                             {.bits = false, .margins = false});
    const BoardParts parts{painter, failure.board, layout, theme};
    parts.coordinates();
    parts.squares();
    parts.blocks();
    paintSolutionTiles(painter, area.adjusted(width, 0, 0, 0), failure, theme);
}

QString failureText(const check::Failure& failure) {
    const QString size = QString::number(failure.board.size());
    const QString expected = QString::number(failure.expected);
    const QString text =
        failure.got.empty()
            ? Tr::tr("On this %1×%1 board the count is %2.").arg(size, expected)
            : Tr::tr("On this %1×%1 board the count is %2, and the program says %3.")
                  .arg(size, expected, QString::fromStdString(failure.got));
    return failure.test.empty() ? text : QString::fromStdString(failure.test) + ": " + text;
}

}  // namespace

QString taskText(check::Task task) {
    using enum check::Task;
    switch (task) {
        case Blocked: return Tr::tr("n and the board");
        case Open: return Tr::tr("n alone");
        case Hdu: return "HDU 2553";
        case Uva: return "UVa 11195";
        case Cses: return "CSES 1624";
        case Leetcode: return "LeetCode 52";
    }
    return {};
}

QString instructionsFor(check::Task task) {
    using enum check::Task;
    QString input;
    switch (task) {
        case Blocked:
            input = Tr::tr(
                "The program reads n and then n rows, in which * is open and . is blocked. It "
                "prints the number of solutions.");
            break;
        case Open:
            input = Tr::tr("The program reads n, and prints the number of solutions.");
            break;
        case Hdu:
            input = Tr::tr(
                "The program reads sizes until a 0, and prints the number of solutions of each.");
            break;
        case Uva:
            input = Tr::tr(
                "The program reads boards until a 0, each as n and n rows in which * is blocked. "
                "It prints the number of solutions of each.");
            break;
        case Cses:
            input = Tr::tr(
                "The program reads eight rows, in which * is blocked. It prints the number of "
                "solutions.");
            break;
        case Leetcode:
            return Tr::tr(
                "The program is a class Solution, whose totalNQueens(n) returns the number of "
                "solutions.");
    }
    return input + "\n\n" +
           Tr::tr(
               "It may use the keyboard and the screen, queens.in and queens.out, or mathgame.in "
               "and mathgame.out. Its answer is the last whole number that it writes.");
}

QString verdictText(check::Verdict verdict) {
    using enum check::Verdict;
    switch (verdict) {
        case Right: return Tr::tr("Right answer");
        case Wrong: return Tr::tr("Wrong answer");
        case TooSlow: return Tr::tr("Too slow");
        case Crashed: return Tr::tr("Crashed");
        case NoAnswer: return Tr::tr("No answer");
        case DoesNotCompile: return Tr::tr("Does not compile");
        case NotChecked: return Tr::tr("Not checked");
    }
    return {};
}

QString causeText(const check::Report& report, const check::Settings& settings) {
    // Where the command line names an option, the window names its own control.
    if (report.rightFor) {
        check::Report inThisTask = report;
        inThisTask.rightFor.reset();
        return Tr::tr("It fails this task, but is right for “%1”, as far as size %2.")
                   .arg(taskText(*report.rightFor))
                   .arg(check::kOtherTaskSize) +
               '\n' + sentence(describeCause(inThisTask, settings));
    }
    const std::string cause = describeCause(report, settings);
    if (report.cause.kind == check::Cause::Kind::NoTool && report.cause.text.starts_with('g')) {
        return Tr::tr(
                   "No compiler was found for “%1”. Install g++ (on Windows, Dev-C++ or Red "
                   "Panda C++), or pick one with More > Choose Compiler.")
            .arg(nameOf(report.program));
    }
    if (report.verdict() != check::Verdict::Right) return sentence(cause);
    const QString tried =
        !settings.tests.empty()
            ? Tr::tr("It passes every test.")
            : Tr::tr("It is right on every board tried: %1 in all, up to size %2.")
                  .arg(report.tried)
                  .arg(settings.largestSize());
    return cause.empty() ? tried : tried + '\n' + sentence(cause);
}

QString problemText(check::Problem problem) {
    using enum check::Problem::Kind;
    const QString name = nameOf(problem.path);
    // Where the command line names an option, the window names its own control.
    switch (problem.kind) {
        case TestsOfOtherTask:
            return Tr::tr("The tests in “%1” are not those of this task. They fit “%2”.")
                .arg(name, taskText(problem.task));
        case NoSuchCompiler:
            return Tr::tr(
                       "The compiler “%1” cannot be run. Pick another with More > Choose Compiler.")
                .arg(textOf(problem.path));
        case TestHasBlocks:
            return Tr::tr("“%1” has blocked squares, so the input must be n and the board.")
                .arg(name);
        case BadTest: return name + ": " + describeError(problem.readError);
        case CannotWrite: break;
        default: problem.path = problem.path.filename();
    }
    return toQString(describeProblem(problem));
}

ReportView::ReportView(Appearance& appearance)
    : text_(plainLabel()),
      picture_(new Canvas(appearance, Tr::tr("The failing board"),
                          [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                              if (failure_) paintFailure(painter, area, *failure_, theme);
                          })) {
    text_->setObjectName("checkReport");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word from a compiler must not widen the dialog.
    text_->setMinimumWidth(1);
    picture_->setObjectName("checkBoard");
    withLayout(vbox({text_, {picture_, 1}}), this);
}

void ReportView::present(const QString& text, const std::optional<check::Failure>& failure) {
    failure_ = failure;
    text_->setText(failure ? text + '\n' + failureText(*failure) : text);
    picture_->setAccessibleDescription(failure ? QString::fromStdString(writeBoard(failure->board))
                                               : "");
    picture_->update();
}

}  // namespace bitqueens
