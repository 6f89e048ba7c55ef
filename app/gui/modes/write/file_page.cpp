#include "gui/modes/write/file_page.h"

#include <QWheelEvent>

#include "gui/check/check_dialog.h"
#include "gui/check/report_view.h"
#include "gui/common/text.h"
#include "gui/documents/saver.h"
#include "gui/views/board/search_view.h"
#include "gui/views/code/code_painter.h"
#include "gui/views/code/variables_painter.h"
#include "tracer/recorded_steps.h"

namespace bitqueens {
namespace {

Paragraph remarkOf(const QString& text) {
    return {.text = text, .marksCode = true};
}

}  // namespace

FilePage::FilePage(Write& write, Workspace& workspace, const WindowParts& parts)
    : write_(write),
      file_(write.file),
      workspace_(workspace),
      appearance_(parts.appearance),
      board_(new SearchView(workspace, appearance_)),
      code_(new Canvas(appearance_, Tr::tr("Code"),
                       [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                           scroll_ = paintCode(painter, area, workspace.snapshot()->source, theme,
                                               scroll_);
                       })),
      variables_(new Canvas(appearance_, Tr::tr("Variables"),
                            [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                                paintVariables(painter, area, workspace.snapshot()->variables,
                                               theme);
                            })),
      card_(new Card(appearance_, "fileVerdict", Tr::tr("Verdict"), {"fileBoard", "fileMoment"})),
      controls_(makeControls(parts)) {
    setObjectName("filePage");
    board_->setObjectName("fileStage");
    code_->setObjectName("fileCode");
    variables_->setObjectName("fileVariables");
    for (QWidget* part :
         std::initializer_list<QWidget*>{board_, code_, variables_, card_, controls_})
        part->setParent(this);
    connect(&workspace.playback, &Playback::moved, this, &FilePage::refresh);
    connect(&file_.checking, &CheckRun::couldNotConfine, this, [this] {
        askToRunUnconfined(window(), file_.checking, [&file = file_] { file.run(); });
    });
    observe(this, {static_cast<Mode&>(write), appearance_}, [this] { arrange(); });
}

QWidget* FilePage::makeControls(const WindowParts& parts) {
    auto* task = new ChoiceBox("fileTask", withoutMnemonic(Tr::tr("&Input")));
    for (const check::TaskRules& rules : check::kTasks) task->addItem(taskText(rules.task));
    connect(task, &QComboBox::activated, this,
            [this](int index) { file_.setTask(static_cast<check::Task>(index)); });
    QPushButton* open = barButton("fileOpen", Tr::tr("Open file…"));
    connect(open, &QPushButton::clicked, parts.commands.action("openOwnFile"), &QAction::trigger);
    QPushButton* mark = barButton("fileClass", Tr::tr("Mark a class…"));
    connect(mark, &QPushButton::clicked, parts.commands.action("checkProgram"), &QAction::trigger);
    auto* run = new ActionButton("fileRun", nullptr);
    run->setProperty("role", "primary");

    QWidget* controls = withLayout(hbox(
        {plainLabel(withoutMnemonic(Tr::tr("&Input")), "muted"), task, kStretch, mark, open, run},
        4));
    observe(controls, {file_}, [this, task, run] {
        task->setCurrentIndex(static_cast<int>(file_.task()));
        run->setAction(file_.isBusy() ? ButtonAction{Tr::tr("Stop"), [this] { file_.stop(); }}
                                      : ButtonAction{Tr::tr("Run"), [this] { file_.run(); }});
        run->setEnabled(!file_.path().empty());
    });
    return controls;
}

bool FilePage::isStepping() const {
    const auto analysis = file_.analysis();
    return analysis && workspace_.playback.position() != tracer::openingOf(*analysis);
}

Prose FilePage::prose() const {
    if (isStepping()) return proseOf(workspace_.snapshot()->sentence);
    if (file_.isBusy()) {
        return {{file_.isOnOwnBoard() ? Tr::tr("Following your program on your board…")
                                      : Tr::tr("Checking your program…"),
                 true}};
    }
    if (!file_.checking.problems().empty())
        return {{problemText(file_.checking.problems().front())}};
    if (file_.report() != nullptr) return verdict();
    return {
        {file_.path().empty() ? Tr::tr("Open or drop your own C, C++ or Python file.")
                              : Tr::tr("Press Run: it is checked, and then plays on the board."),
         true},
        {instructionsFor(file_.task()).section('\n', 0, 0)},
        {.text = Tr::tr(
             "Nothing runs until you press Run. From then on, saving the file runs it again."),
         .color = appearance_.theme().muted}};
}

Prose FilePage::verdict() const {
    const check::Report& report = *file_.report();
    const auto analysis = file_.analysis();
    if (analysis && analysis->wrongStep && analysis->tree) {
        Prose words = proseOf(workspace_.snapshot()->sentence);
        if (analysis->run.answer && analysis->wrongStep->node >= 0) {
            words.push_back({.text = Tr::tr("It prints %1, but the right count is %2.")
                                         .arg(countText(*analysis->run.answer),
                                              countText(analysis->run.expected)),
                             .color = appearance_.theme().muted});
        }
        // What a compiler or a sanitizer has seen is often the cause of the wrong step.
        if (report.slip) words.push_back(remarkOf(causeText(report, file_.checking.settings())));
        return words;
    }
    Prose words;
    if (!file_.isOnOwnBoard())
        words = {{verdictText(report.verdict()), true},
                 remarkOf(causeText(report, file_.checking.settings()))};
    if (analysis) {
        std::ranges::copy(outcome(*analysis), std::back_inserter(words));
    } else if (const QString why = file_.whyNotFollowed(); !why.isEmpty()) {
        words.push_back(remarkOf(Tr::tr("It cannot be played on the board: %1.").arg(why)));
    }
    return words;
}

Prose FilePage::outcome(const tracer::Analysis& analysis) const {
    const tracer::RecordedRun& run = analysis.run;
    Prose words;
    if (run.answer) {
        words.push_back({Tr::tr("On this %1×%1 board it prints %2. The right count is %3.")
                             .arg(QString::number(run.board.size()), countText(*run.answer),
                                  countText(run.expected)),
                         file_.isOnOwnBoard()});
    }
    if (!analysis.tree) {
        words.push_back(
            {Tr::tr("Its queens could not be found with confidence, so none are drawn. You can "
                    "still step through its lines and variables.")});
    }
    if (!analysis.isWhole())
        words.push_back({Tr::tr("Only its first %1 steps were recorded.")
                             .arg(countText(run.record.stops().size()))});
    if (words.size() < 2)
        words.push_back(
            {.text = Tr::tr("Saving the file runs it again."), .color = appearance_.theme().muted});
    return words;
}

ButtonAction FilePage::wayBack() const {
    const auto analysis = file_.analysis();
    if (analysis && analysis->wrongStep && isStepping()) {
        return {Tr::tr("Go to the mistake"), [this, place = tracer::openingOf(*analysis)] {
                    workspace_.playback.jumpTo(place);
                }};
    }
    return {};
}

ButtonAction FilePage::wayOn() const {
    const check::Report* report = file_.report();
    if (report == nullptr || file_.isBusy()) return {};
    if (report->rightFor) {
        return {Tr::tr("Run as “%1”").arg(taskText(*report->rightFor)),
                [this, task = *report->rightFor] { file_.setTask(task); }};
    }
    if (file_.isOnOwnBoard())
        return {Tr::tr("Back to the verdict"), [this] { file_.leaveOwnBoard(); }};
    if (!report->followed) return {};
    return {Tr::tr("Run on my board"), [this] { write_.runFileOnOwnBoard(); }};
}

std::optional<bool> FilePage::isRight() const {
    const check::Report* report = file_.report();
    if (report == nullptr || isStepping() || file_.isBusy()) return std::nullopt;
    const auto analysis = file_.analysis();
    if (file_.isOnOwnBoard()) return analysis ? std::optional(!analysis->run.failed) : std::nullopt;
    // One that is right but slow has no mistake to show.
    const bool isOnlySlow =
        report->verdict() == check::Verdict::TooSlow && analysis && !analysis->run.failed;
    if (isOnlySlow || report->verdict() == check::Verdict::NotChecked) return std::nullopt;
    return report->verdict() == check::Verdict::Right;
}

void FilePage::refresh() {
    if (!write_.showsFile()) return;
    scroll_ = 0;
    for (QWidget* part : {code_, variables_}) part->update();
    card_->present({.prose = prose(),
                    .buttons = {appearance_.presenting() ? ButtonAction() : wayOn(), wayBack()},
                    .fill = verdictFill(isRight(), appearance_.theme()),
                    .isFleeting = workspace_.playback.running()});
}

void FilePage::wheelEvent(QWheelEvent* event) {
    constexpr int kAnglePerRow = 40;
    if (!code_->geometry().contains(event->position().toPoint())) return;
    wheelAngle_ -= event->angleDelta().y();
    scroll_ += wheelAngle_ / kAnglePerRow;
    wheelAngle_ %= kAnglePerRow;
    code_->update();
}

void FilePage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void FilePage::arrange() {
    const Theme& theme = appearance_.theme();
    const int gap = appearance_.scaled(9);
    const int side = qRound(std::min(width() * (width() < 1200 ? 0.56 : 0.52), 760 * theme.unit));
    board_->setGeometry(gap, gap, width() - side - 2 * gap, height() - 2 * gap);
    QRect column(width() - side, gap, side - appearance_.scaled(12), height() - 2 * gap);
    const auto takeBottom = [&](QWidget* part, double wanted) {
        const int height = qRound(wanted);
        part->setVisible(height > 0);
        part->setGeometry(column.left(), column.bottom() + 1 - height, column.width(), height);
        if (height > 0) column.setHeight(column.height() - height - gap);
    };
    const bool low = column.height() < 560 * theme.unit;
    takeBottom(controls_, theme.presenting ? 0 : controls_->sizeHint().height());
    takeBottom(card_, std::min(160 * theme.unit, column.height() * (theme.presenting ? 0.3 : 0.4)));
    takeBottom(variables_, file_.analysis() ? variablesHeight(low ? 2 : 3, theme) : 0);
    code_->setGeometry(column);
    refresh();
}

}  // namespace bitqueens
