#include "watch.h"

#include <QApplication>
#include <QClipboard>

#include "race_dialog.h"
#include "teaching_sentences.h"
#include "tr.h"
#include "whole_program.h"

namespace bitqueens {

std::optional<Commands::Spec> Watch::tab() const {
    return {{"watch", Tr::tr("&Watch the Search"), {}, Tr::tr("Watch")}};
}

Guide Watch::guide(const Theme& theme) {
    if (!stage().onShow->isBroken()) return {};
    const Sentence why = explain(stage().onShow->rules.fault);
    return {Tr::tr("Broken on purpose"),
            {{why.headline, true, theme.deadEnd}, {why.detail}},
            {Tr::tr("Repair"), [this] { stage().repair(); }}};
}

void Watch::addCommands(const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("teachMenu");
    addFaults(menu->addMenu(Tr::tr("&Break It")), commands);
    commands.add(menu, {"race", Tr::tr("&Why Bits? A Race…")},
                 [this, &appearance = parts.appearance, window = commands.window()] {
                     stage().playback.pause();
                     // A count on every core would spoil the timing.
                     if (stage().count->running) stage().count.stop();
                     (new RaceDialog(stage().onShow->board, appearance, window))->open();
                 });
    addListings(menu->addMenu(Tr::tr("&Listing")), commands);
    menu->addSeparator();
}

void Watch::addFaults(QMenu* menu, Commands& commands) {
    commands.addChoice(
        menu, "fault",
        {{"noFault", Tr::tr("&Working")},
         {"noShifts", Tr::tr("No &Shifts")},
         {"noRd", Tr::tr("No &rd")},
         {"noBrackets", Tr::tr("No &Brackets")},
         {"swappedShifts", Tr::tr("Sw&apped Shifts")}},
        [this](int fault) {
            emit wanted();
            stage().setRules({stage().onShow->rules.bit0, static_cast<Fault>(fault)});
        });
    tick(commands.choice("fault"), stage().onShow, [this] { return stage().onShow->rules.fault; });
}

void Watch::addListings(QMenu* menu, Commands& commands) {
    commands.addChoice(
        menu, "listing",
        {{"cppListing", "&C++"},
         {"pythonListing", "&Python"},
         {"contestListing", Tr::tr("Contest &Style")}},
        [this](int style) { preferences_.setListingStyle(static_cast<ListingStyle>(style)); });
    tick(commands.choice("listing"), preferences_, [this] { return preferences_.listingStyle(); });
    menu->addSeparator();
    commands.add(
        menu, {"copyProgram", Tr::tr("Copy as a &Whole Program"), {{"Ctrl+Shift+C"}}},
        [this, window = commands.window()] {
            const auto [bit0, fault] = stage().onShow->rules;
            QApplication::clipboard()->setText(
                QString::fromStdString(wholeProgram(preferences_.listingStyle(), fault, bit0)));
            showNotice(window,
                       Tr::tr("Copied. The program reads queens.in and writes queens.out."));
        });
}

}  // namespace bitqueens
