#include "gui/modes/mode.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

#include "course/lesson_file.h"
#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"

namespace bitqueens {

SidePanels::SidePanels(ViewOptions& view, Appearance& appearance, QWidget* parent)
    : QFrame(parent), view_(view), title_(plainLabel({}, "muted")) {
    setObjectName("sidePanels");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* close =
        barButton("closePanel", Tr::tr("Close"), [&view] { view.showSidePanel({}); });
    setLayout(vbox({hbox({{title_, 1}, close}), {stack_, 1}}));
    observe(this, {appearance}, [this, &appearance] {
        setFixedWidth(appearance.scaled(370));
        layout()->setContentsMargins(QMargins() + appearance.scaled(8));
    });
    observe(this, {view}, [this] { follow(); });
}

void SidePanels::add(const QString& name, const std::function<QWidget*()>& make) {
    makers_[name] = make;
    follow();
}

void SidePanels::follow() {
    const QString name = view_.sidePanel();
    setVisible(makers_.contains(name) && !view_.presenting());
    if (isHidden()) return;
    auto* panel = findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (panel == nullptr) {
        panel = makers_[name]();
        panel->setObjectName(name);
        stack_->addWidget(panel);
        connect(panel, &QWidget::windowTitleChanged, this, &SidePanels::follow);
    }
    stack_->setCurrentWidget(panel);
    title_->setText(panel->windowTitle());
}

Modes::Modes(Workspace& workspace, Document& board, std::vector<Mode*> all)
    : workspace_(workspace), all_(std::move(all)), current_(all_.front()) {
    for (Mode* mode : all_) {
        connect(mode, &Mode::wanted, this, [this, mode] { switchTo(*mode); });
        connect(mode, &Mode::done, this, [this, mode] {
            if (isCurrent(*mode)) switchToFirst();
        });
        connect(mode, &Mode::changed, this, &Modes::changed);
    }
    // A board that is opened comes on show.
    connect(&board, &Document::aboutToChange, this, [this] {
        if (!workspace_.view.flags().editsBoard) switchToFirst();
    });
    current_->enter();
}

void Modes::switchTo(Mode& mode) {
    if (isCurrent(mode)) return;
    switching_ = true;
    workspace_.playback.pause();
    workspace_.quiz.withdraw();
    current_->leave();
    current_ = &mode;
    current_->enter();
    switching_ = false;
    emit changed();
}

std::vector<Lesson> builtInLessons(const QString& folder) {
    std::vector<Lesson> lessons;
    for (const QFileInfo& entry : QDir(":/" + folder).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) continue;
        lessons.push_back(std::get<Lesson>(readLesson(file.readAll().toStdString())));
    }
    return lessons;
}

void copyWholeProgram(QWidget* window, const ViewState& shown, const Preferences& preferences,
                      ProgramLanguage language) {
    const ProgramForm form{taskOf(shown.board), preferences.copiesUseStreams(), shown.rules.bit0,
                           maskTypeFor(shown.board.size())};
    const Notation notation = currentNotation();
    QApplication::clipboard()->setText(QString::fromStdString(
        shown.program ? wholeProgram(notation, form, *shown.program, language)
                      : wholeProgram(notation, form, shown.rules.fault)));
    showNotice(window,
               form.usesStandardStreams
                   ? Tr::tr("Copied. The program reads standard input and prints the count.")
                   : Tr::tr("Copied. The program reads %1.in and writes %1.out.")
                         .arg(fileStemOf(form.task)));
}

}  // namespace bitqueens
