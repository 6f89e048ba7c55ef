#include "gui/modes/watch/watch.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

#include "gui/common/controls.h"
#include "gui/common/preferences.h"
#include "gui/common/text.h"
#include "gui/modes/mode.h"
#include "gui/modes/watch/race_dialog.h"

namespace bitqueens {
namespace {

/// Lets a teacher give each variable, and the function, the name that their handout has. It deletes
/// itself.
class NamesDialog : public QDialog {
public:
    NamesDialog(Preferences& preferences, QWidget* parent);

private:
    Renamings typed() const;
    /// Empty if every name will do.
    QString problem() const;

    std::map<std::string, QLineEdit*> fields_;
};

QString describeNameProblem(NameProblem problem) {
    switch (problem) {
        case NameProblem::NotAName:
            return Tr::tr(
                "“%1” is not a name. Use English letters, digits and _, and start with a letter.");
        case NameProblem::TooLong: return Tr::tr("“%1” is too long to fit beside the bits.");
        case NameProblem::Reserved: return Tr::tr("“%1” already means something in C++ or Python.");
        case NameProblem::Repeated: break;
    }
    return Tr::tr("“%1” is given to two things.");
}

NamesDialog::NamesDialog(Preferences& preferences, QWidget* parent) : QDialog(parent) {
    setWindowTitle(Tr::tr("My Own Names"));
    setAttribute(Qt::WA_DeleteOnClose);
    // In the order of kTaughtNames.
    const QStringList meanings = {Tr::tr("The function"),
                                  Tr::tr("The board’s size"),
                                  Tr::tr("All columns"),
                                  Tr::tr("The count"),
                                  Tr::tr("Used columns"),
                                  Tr::tr("Diagonals that shift by <<"),
                                  Tr::tr("Diagonals that shift by >>"),
                                  Tr::tr("Free squares"),
                                  Tr::tr("The chosen square"),
                                  Tr::tr("The row’s number"),
                                  Tr::tr("Blocked squares")};
    QLabel* status = plainLabel({}, "muted");
    status->setObjectName("namesStatus");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto review = [this, status, buttons] {
        const QString wrong = problem();
        status->setText(
            wrong.isEmpty()
                ? Tr::tr("Type the names of your handout. An empty box keeps its grey name.")
                : wrong);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(wrong.isEmpty());
    };

    const Notation usual(preferences.listingStyle());
    Renamings stored = preferences.renamings();
    const std::array forms{new QFormLayout, new QFormLayout};
    for (int i = 0; i < std::ssize(kTaughtNames); ++i) {
        const char* taught = kTaughtNames.at(i);
        auto* field = fields_[taught] = new QLineEdit(stored[taught].c_str());
        field->setPlaceholderText(usual.renamed(taught).c_str());
        field->setMaxLength(2 * kLongestName);
        addField(*forms.at(2 * i / static_cast<int>(kTaughtNames.size())), taught, meanings[i],
                 field);
        connect(field, &QLineEdit::textChanged, this, review);
    }
    review();

    auto* halves = new QHBoxLayout;
    halves->setSpacing(20);
    for (QFormLayout* form : forms) halves->addLayout(form);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves);
    column->addWidget(status);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &preferences] {
        preferences.setRenamings(typed());
        accept();
    });
}

Renamings NamesDialog::typed() const {
    Renamings renamings;
    for (const auto& [taught, field] : fields_) {
        if (const QString name = field->text().trimmed(); !name.isEmpty())
            renamings[taught] = name.toStdString();
    }
    return renamings;
}

QString NamesDialog::problem() const {
    const Renamings renamings = typed();
    for (const auto& [taught, name] : renamings) {
        if (const auto found = problemWith(renamings, taught))
            return describeNameProblem(*found).arg(name.c_str());
    }
    return {};
}

}  // namespace

std::optional<Commands::Spec> Watch::tab() const {
    return {{"watch", Tr::tr("&Watch the Search"), {}, Tr::tr("Watch")}};
}

void Watch::addCommands(const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("teachMenu");
    commands.add(menu, {"race", Tr::tr("&Why Bits? A Race…")},
                 [this, &appearance = parts.appearance, window = commands.window()] {
                     workspace().playback.pause();
                     // A count on every core would spoil the timing.
                     if (workspace().count->running) workspace().count.stop();
                     (new RaceDialog(workspace().viewState->board, appearance, window))->open();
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
        [this](int choice) { preferences_.listingStyle.set(static_cast<ListingStyle>(choice)); });
    tick(commands.choice("listing"), preferences_, [this] { return preferences_.listingStyle(); });
    QWidget* window = commands.window();
    commands.add(menu, {"names", Tr::tr("My Own &Names…")},
                 [this, window] { (new NamesDialog(preferences_, window))->open(); });
    menu->addSeparator();
    commands.add(menu, {"copyProgram", Tr::tr("Copy as a &Whole Program"), {{"Ctrl+Shift+C"}}},
                 [this, window] {
                     const bool python = preferences_.listingStyle() == ListingStyle::Python;
                     copyWholeProgram(window, *workspace().viewState, preferences_,
                                      python ? ProgramLanguage::Python : ProgramLanguage::Cpp);
                 });
    tick(commands.addSwitch(menu, {"useStreams", Tr::tr("Copies Read Standard &Input, Not a File")},
                            [this](bool on) { preferences_.copiesUseStreams.set(on); }),
         preferences_, [this] { return preferences_.copiesUseStreams(); });
}

}  // namespace bitqueens
