#include "watch.h"

#include "names_dialog.h"
#include "program_copy.h"
#include "race_dialog.h"
#include "tr.h"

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
        [this](int choice) { preferences_.setListingStyle(static_cast<ListingStyle>(choice)); });
    tick(commands.choice("listing"), preferences_, [this] { return preferences_.listingStyle(); });
    QWidget* window = commands.window();
    commands.add(menu, {"names", Tr::tr("My Own &Names…")},
                 [this, window] { (new NamesDialog(preferences_, window))->open(); });
    menu->addSeparator();
    commands.add(menu, {"copyProgram", Tr::tr("Copy as a &Whole Program"), {{"Ctrl+Shift+C"}}},
                 [this, window] {
                     const bool python = preferences_.listingStyle() == ListingStyle::Python;
                     copyWholeProgram(window, *stage().onShow, preferences_,
                                      python ? ProgramLanguage::Python : ProgramLanguage::Cpp);
                 });
    tick(commands.addSwitch(menu, {"useStreams", Tr::tr("Copies Read Standard &Input, Not a File")},
                            [this](bool on) { preferences_.setCopiesUseStreams(on); }),
         preferences_, [this] { return preferences_.copiesUseStreams(); });
}

}  // namespace bitqueens
