#include "write.h"

#include "preset_names.h"
#include "tr.h"
#include "write_page.h"

namespace bitqueens {

Write::Write(Stage& stage, Document& board, Preferences& preferences)
    : Activity(stage), board_(board), preferences_(preferences) {
    connect(&draft, &Draft::verdictCame, this, &Write::show);
    connect(&draft, &Draft::edited, this, [this] {
        where_ = Where::AtMistake;
        preferences_.setTypedProgram(draft.texts(), std::exchange(stored_, draft.texts()));
    });
    connect(&stage.onShow, &OnShow::changed, this, &Write::followStage);
    // The board that is being edited must not be taken from under the mouse.
    connect(&board, &Document::contentChanged, this, [this] {
        if (!before_) return;
        where_ = Where::OnOwnBoard;
        before_ = Position{};
    });
}

std::optional<Commands::Spec> Write::tab() const {
    return {{"write", Tr::tr("W&rite the Search"), {}, Tr::tr("Write")}};
}

Document* Write::document() const {
    return stage().view.manner().editsBoard ? &board_ : nullptr;
}

void Write::enter() {
    before_ = stage().playback.position();
    followStage();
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
    stage().onShow.show({board_.board(), {stage().onShow->rules.bit0}}, place);
}

void Write::followStage() {
    if (before_) draft.setBoard(board_.board(), stage().onShow->rules.bit0);
}

void Write::startFrom(const HoleTexts& texts, Where where) {
    preferences_.setTypedProgram(texts);
    stored_ = texts;
    where_ = where;
    draft.start(texts);
    // A mistake is shown when its verdict comes.
    if (where == Where::OnOwnBoard || !draft.program()) show();
    emit wanted();
}

void Write::goTo(Where where) {
    where_ = where;
    show();
    if (const auto comparison = stage().onShow->comparison)
        stage().playback.jumpTo(comparison->place);
}

void Write::copy(QWidget* window, ProgramLanguage language) const {
    if (!draft.holeInError()) copyWholeProgram(window, draft.onOwnBoard(), preferences_, language);
}

void Write::show() {
    if (!before_) return;
    Shown shown = where_ == Where::AtMistake ? draft.atMistake() : draft.onOwnBoard();
    // A verdict from before the bits changed sides is about to be replaced.
    if (shown.rules != Rules{stage().onShow->rules.bit0}) shown = draft.onOwnBoard();
    // With no program there is nothing to step through, and ours would give the answers away.
    stage().view.setManner(
        {.editsBoard = shown.board == board_.board(), .showsSearch = shown.program.has_value()});
    if (shown != *stage().onShow || !shown.program)
        stage().onShow.show(shown, shown.comparison ? shown.comparison->place : Position{});
    emit changed();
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
}

QWidget* Write::makePage(const WindowParts& parts) {
    return new WritePage(*this, stage(), parts.appearance, parts.commands.action("checkProgram"));
}

}  // namespace bitqueens
