#include "gui/modes/write/write.h"

#include <QDir>
#include <QStackedWidget>
#include <QTextDocument>

#include "gui/check/check_dialog.h"
#include "gui/common/text.h"
#include "gui/modes/write/file_page.h"
#include "gui/modes/write/write_page.h"
#include "tracer/recorded_steps.h"

namespace bitqueens {

Commands::Spec commandFor(Preset preset) {
    switch (preset) {
        case Preset::Right: return {"noFault", Tr::tr("The &Right Program")};
        case Preset::Blank: return {"startBlank", Tr::tr("Start blank")};
        case Preset::NoShifts: return {"noShifts", Tr::tr("No &Shifts")};
        case Preset::NoRd: return {"noRd", Tr::tr("&No {rd}")};
        case Preset::NoBrackets: return {"noBrackets", Tr::tr("No &Brackets")};
        case Preset::SwappedShifts: return {"swappedShifts", Tr::tr("Sw&apped Shifts")};
        case Preset::SameShift: return {"sameShift", Tr::tr("Both Shifts the Same &Way")};
        case Preset::AllWithoutBrackets:
            return {"allWithoutBrackets", Tr::tr("{all} With&out Brackets")};
        case Preset::NotForInvert: return {"notForInvert", Tr::tr("! in &Place of ~")};
        case Preset::LogicalAnd: return {"logicalAnd", Tr::tr("&&&& in P&lace of &&")};
        case Preset::NoTrim: return {"noTrim", Tr::tr("No &Trim to {all}")};
        case Preset::NoCrossingOff: return {"noCrossingOff", Tr::tr("No &Crossing Off")};
        case Preset::IgnoresBlocks: return {"ignoresBlocks", Tr::tr("Blocks &Ignored")};
    }
    return {};
}

Write::Write(Workspace& workspace, Document& board, Preferences& preferences)
    : Mode(workspace), file(preferences), board_(board), preferences_(preferences) {
    connect(&draft, &Draft::verdictCame, this, [this] {
        if (!showsFile_) show();
    });
    connect(&file, &OwnFile::changed, this, [this] {
        if (showsFile_) show();
    });
    connect(&draft, &Draft::edited, this, [this] {
        where_ = Where::AtMistake;
        preferences_.setTypedProgram(draft.texts(), std::exchange(stored_, draft.texts()));
    });
    connect(&workspace.viewState, &ViewStateModel::changed, this, &Write::followViewState);
    // The board that is being edited must not be taken from under the mouse.
    connect(&board, &Document::contentChanged, this, [this] {
        if (!showsFile() && file.isOnOwnBoard()) file.leaveOwnBoard();
        if (!before_) return;
        where_ = Where::OnOwnBoard;
        before_ = Position{};
        if (showsFile_) file.isOnOwnBoard() ? runFileOnOwnBoard() : show();
    });
}

std::optional<Commands::Spec> Write::tab() const {
    return {{"write", Tr::tr("W&rite the Search"), {}, Tr::tr("Write")}};
}

Document* Write::document() const {
    return workspace().view.flags().editsBoard ? &board_ : nullptr;
}

void Write::enter() {
    before_ = workspace().playback.position();
    followViewState();
    // Nothing is judged until Write is first opened.
    if (draft.editable().empty()) {
        stored_ = preferences_.typedProgram();
        draft.start(stored_.value_or(textsOf(Preset::Right)));
    }
    show();
}

void Write::leave() {
    const Position place = std::exchange(before_, {}).value();
    where_ = Where::AtMistake;
    workspace().viewState.show({board_.board(), {workspace().viewState->rules.bit0}}, place);
}

void Write::followViewState() {
    if (before_) draft.setBoard(board_.board(), workspace().viewState->rules.bit0);
}

void Write::startFrom(const BoxTexts& texts, Where where) {
    preferences_.setTypedProgram(texts);
    stored_ = texts;
    where_ = where;
    if (std::exchange(showsFile_, false)) show();
    draft.start(texts);
    // A mistake is shown when its verdict comes.
    if (where == Where::OnOwnBoard || !draft.program()) show();
    emit wanted();
}

void Write::goTo(Where where) {
    where_ = where;
    show();
    if (const auto comparison = workspace().viewState->comparison)
        workspace().playback.jumpTo(comparison->place);
}

void Write::copy(QWidget* window, ProgramLanguage language) const {
    if (!draft.boxInError()) copyWholeProgram(window, draft.onOwnBoard(), preferences_, language);
}

void Write::showFile(bool shown) {
    showsFile_ = shown;
    show();
    emit wanted();
}

void Write::openFile(const File& path, std::optional<check::Task> task) {
    file.open(path, task);
    showFile(true);
}

void Write::show() {
    if (!before_) return;
    showsFile_ ? showOwnFile() : showBoxes();
    emit changed();
}

void Write::showOwnFile() {
    ViewState shown = file.viewState(board_.board());
    // Kept for the other modes: a record has its own side for bit 0.
    shown.rules.bit0 = workspace().viewState->rules.bit0;
    const auto analysis = file.analysis();
    const bool isUsersBoard =
        file.isOnOwnBoard() || file.report() == nullptr || (!analysis && !file.report()->failure);
    workspace().view.setFlags({.editsBoard = isUsersBoard && shown.board == board_.board()});
    workspace().viewState.show(shown, analysis ? tracer::openingOf(*analysis) : Position{});
}

void Write::showBoxes() {
    ViewState shown = where_ == Where::AtMistake ? draft.atMistake() : draft.onOwnBoard();
    // A verdict from before the bits changed sides is about to be replaced.
    if (shown.rules != Rules{workspace().viewState->rules.bit0}) shown = draft.onOwnBoard();
    // With no program there is nothing to step through, and ours would give the answers away.
    workspace().view.setFlags(
        {.editsBoard = shown.board == board_.board(), .showsSearch = shown.program.has_value()});
    if (shown != *workspace().viewState || !shown.program)
        workspace().viewState.show(shown, shown.comparison ? shown.comparison->place : Position{});
}

void Write::addCommands(const WindowParts& parts) {
    QMenu* teach = parts.commands.menu("teachMenu");
    auto* menu = new QMenu(Tr::tr("&Break It"), teach);
    teach->insertMenu(teach->actions().value(0), menu);
    for (const Preset preset : kCommonMistakes) {
        parts.commands.add(menu, commandFor(preset),
                           [this, preset] { startFrom(textsOf(preset), Where::OnOwnBoard); });
    }
    menu->addSeparator();
    parts.commands.add(menu, commandFor(Preset::Right),
                       [this] { startFrom(textsOf(Preset::Right)); });
    QAction* open = parts.commands.add(nullptr, {"openOwnFile"}, [this, &saver = parts.saver] {
        saver.chooser.toRead(saver.dialogParent(), Tr::tr("Open Your Program"), programFilter(),
                             [this](const std::vector<File>& files) { openFile(files.at(0)); });
    });
    parts.commands.add(nullptr, {"ownFileFromCourse"}, [this, open] {
        file.setTask(check::Task::Blocked);
        showFile(true);
        if (file.path().empty()) open->trigger();
    });
}

QWidget* Write::makePage(const WindowParts& parts) {
    auto* both = new QStackedWidget;
    both->addWidget(new WritePage(*this, workspace(), parts.appearance));
    both->addWidget(new FilePage(*this, workspace(), parts));
    observe(both, {static_cast<Mode&>(*this)},
            [this, both] { both->setCurrentIndex(showsFile_ ? 1 : 0); });
    return both;
}

QWidget* Write::makeBarControl() {
    QPushButton* boxes =
        barButton("writeInBoxes", Tr::tr("In the boxes"), [this] { showFile(false); });
    QPushButton* own = barButton("writeInFile", {}, [this] { showFile(true); });
    for (QPushButton* button : {boxes, own}) button->setCheckable(true);
    QWidget* both = withLayout(hbox({boxes, own}, 3));
    observe(both, {static_cast<Mode&>(*this)}, [this, boxes, own] {
        constexpr int kWidestName = 130;
        const QString name =
            own->fontMetrics().elidedText(nameOf(file.path()), Qt::ElideMiddle, kWidestName);
        own->setText(name.isEmpty() || !showsFile_
                         ? Tr::tr("My file")
                         : Tr::tr("My file: %1").arg(name).replace("&", "&&"));
        // In a class, only the folder tells whose file it is.
        own->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(textOf(file.path())),
                                                 Qt::WhiteSpaceNormal));
        boxes->setChecked(!showsFile_);
        own->setChecked(showsFile_);
    });
    return both;
}

}  // namespace bitqueens
