#include "gui/modes/watch/watch.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/modes/watch/race_dialog.h"

namespace bitqueens {
namespace {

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

/// The fields of the dialog below are named as the variables are taught.
Renamings namesTypedIn(const QDialog& dialog) {
    Renamings renamings;
    for (const QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
        if (const QString name = field->text().trimmed(); !name.isEmpty())
            renamings[field->objectName().toStdString()] = name.toStdString();
    }
    return renamings;
}

/// Empty if every name will do.
QString firstNameProblem(const Renamings& renamings) {
    for (const auto& [taught, name] : renamings) {
        if (const auto found = problemWith(renamings, taught))
            return describeNameProblem(*found).arg(name.c_str());
    }
    return {};
}

/// Lets a teacher give each variable, and the function, the name that their handout has.
void askForNames(Preferences& preferences, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("My Own Names"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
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
    const auto review = [=] {
        const QString wrong = firstNameProblem(namesTypedIn(*dialog));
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
        auto* field = new QLineEdit(stored[taught].c_str());
        field->setPlaceholderText(usual.renamed(taught).c_str());
        field->setMaxLength(2 * kLongestName);
        addField(*forms.at(2 * i / static_cast<int>(kTaughtNames.size())), taught, meanings[i],
                 field);
        QObject::connect(field, &QLineEdit::textChanged, dialog, review);
    }

    dialog->setLayout(vbox({hbox({forms[0], forms[1]}, 20), status, buttons}));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, &preferences] {
        preferences.setRenamings(namesTypedIn(*dialog));
        dialog->accept();
    });
    review();
    dialog->open();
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
                 [this, window] { askForNames(preferences_, window); });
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

void QuizRound::enter() {
    workspace().view.setFlags({.asks = true});
    if (!nextQuestion(workspace().taughtSearch(), Asked::Pos)) workspace().playback.toStart();
    workspace().quiz.resetScore();
    asked_ = 0;
    over_ = false;
    next();
}

void QuizRound::next() {
    if (over_) return emit done();
    if (workspace().quiz.awaitsAnswer()) return workspace().quiz.reveal();
    constexpr std::array kTurns = {Asked::Pos, Asked::P, Asked::Ld, Asked::Rd};
    const auto question =
        nextQuestion(workspace().taughtSearch(), kTurns.at(asked_ % kTurns.size()));
    if (!question || asked_ == kLength) return showScore();
    ++asked_;
    workspace().quiz.ask(*question);
}

void QuizRound::showScore() {
    over_ = true;
    workspace().quiz.withdraw();
}

Guide QuizRound::guide(const Theme& theme) {
    Quiz& quiz = workspace().quiz;
    const auto goOn = [this] { next(); };
    if (over_)
        return {
            Tr::tr("The quiz is over"), {scoreLine(quiz.score(), theme)}, {Tr::tr("Done"), goOn}};
    Guide guide{Tr::tr("Question %1 of %2").arg(asked_).arg(kLength),
                quiz.question() ? questionProse(workspace(), theme)
                                : Prose{{Tr::tr("Press Next for a question from here.")}},
                {Tr::tr("Next"), goOn},
                {Tr::tr("End quiz"),
                 [this, &quiz] { quiz.score().answered > 0 ? showScore() : emit done(); }}};
    offerChallenge(guide, quiz);
    return guide;
}

void QuizRound::addCommands(const WindowParts& parts) {
    parts.commands.add(parts.commands.menu("teachMenu"),
                       {"quiz", Tr::tr("&Quiz: Predict, Then Reveal"), {{"Ctrl+G"}}}, [this] {
                           // A round that is on starts again.
                           emit done();
                           emit wanted();
                       });
}

}  // namespace bitqueens
