#include "watch.h"

#include <QApplication>
#include <QClipboard>

#include "race_dialog.h"
#include "tr.h"
#include "whole_program.h"

namespace bitqueens {

std::optional<Commands::Spec> Watch::tab() const {
    return {{"watch", Tr::tr("&Watch the Search"), {}, Tr::tr("Watch")}};
}

void Watch::addCommands(const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("teachMenu");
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
            const Shown& shown = *stage().onShow;
            const auto [bit0, fault] = shown.rules;
            const ListingStyle style = preferences_.listingStyle();
            QApplication::clipboard()->setText(
                QString::fromStdString(shown.program ? wholeProgram(style, *shown.program, bit0)
                                                     : wholeProgram(style, fault, bit0)));
            showNotice(window,
                       Tr::tr("Copied. The program reads queens.in and writes queens.out."));
        });
}

}  // namespace bitqueens
