#include "gui/modes/bits/bits.h"

#include <fmt/format.h>

#include <QListWidget>
#include <sstream>

#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

constexpr const char* kTrickProgress = "tricks";
constexpr std::array kTrickWidths = {8, 16, 32, 64};

/// A trick is stored like a scene with two boxes.
constexpr CodeBox kCodeBox = CodeBox::All;
constexpr CodeBox kSettingsBox = CodeBox::Stop;

/// The type, and then each input and its 64 bits in decimal: `uint8 x 108`.
std::string settingsOf(const Trick& trick) {
    std::string text = trick.type.name();
    for (const auto& [name, value] : trick.inputs) text += fmt::format(" {} {}", name, value);
    return text;
}

void applySettings(const std::string& text, Trick& trick) {
    std::istringstream words(text);
    std::string word;
    if (words >> word && !trick.goal) trick.type = IntType::named(word).value_or(trick.type);
    for (Mask value = 0; words >> word >> value;) trick.inputs[word] = value;
}

/// The user's own first.
std::vector<Bits::Entry> everyEntry() {
    std::vector<Bits::Entry> entries{Bits::kOwnTrick};
    for (int group = 0; group < std::ssize(Bits::gallery()); ++group) {
        for (int trick = 0; trick < std::ssize(Bits::gallery()[group].scenes); ++trick)
            entries.emplace_back(group, trick);
    }
    return entries;
}

/// The gallery's tricks or its challenges under their headings, with a tick for each that is
/// solved.
class TrickList : public QListWidget {
public:
    TrickList(Bits& bits, bool challenges) : bits_(bits), challenges_(challenges) {
        setObjectName("trickList");
        setAccessibleName(challenges ? Tr::tr("Challenges") : Tr::tr("Tricks"));
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // A click must leave the keyboard with the trick that it opens.
        setFocusPolicy(Qt::TabFocus);
        const auto open = [this](QListWidgetItem* item) {
            if (entries_.contains(item)) bits_.open(entries_[item]);
        };
        // Not from a list: with MinGW, a stored pointer to a DLL's signal does not connect.
        connect(this, &QListWidget::itemClicked, this, open);
        connect(this, &QListWidget::itemActivated, this, open);
        connect(&bits, &Bits::changed, this, &TrickList::refresh);
    }

protected:
    // The gallery is read only once it is in sight.
    void showEvent(QShowEvent* event) override {
        QListWidget::showEvent(event);
        if (!entries_.empty()) return;
        for (const Bits::Entry& entry : everyEntry()) {
            if (Bits::sceneOf(entry).trick.goal.has_value() != challenges_) continue;
            if (entry != Bits::kOwnTrick && entry.second == 0) addHeading(entry.first);
            entries_[new QListWidgetItem(this)] = entry;
        }
        refresh();
    }

private:
    void addHeading(int group) {
        auto* item = new QListWidgetItem(shownWords(Bits::gallery()[group].title), this);
        item->setFlags({});
        QFont bold;
        bold.setBold(true);
        item->setFont(bold);
    }

    void refresh() {
        QListWidgetItem* open = nullptr;
        for (const auto& [item, entry] : entries_) {
            const QString title = entry == Bits::kOwnTrick ? Tr::tr("My own trick")
                                                           : shownWords(Bits::sceneOf(entry).title);
            item->setText((bits_.isSolved(entry) ? "  ✓ " : "  ") + title);
            item->setToolTip(title);
            if (entry == bits_.entry()) open = item;
        }
        if (open != currentItem()) setCurrentItem(open);
    }

    Bits& bits_;
    bool challenges_;
    std::map<QListWidgetItem*, Bits::Entry> entries_;
};

}  // namespace

const std::vector<Lesson>& Bits::gallery() {
    static const std::vector<Lesson> kGallery = builtInLessons("tricks");
    return kGallery;
}

Bits::Bits(Workspace& workspace, Preferences& preferences)
    : Mode(workspace), preferences_(preferences), waiting_{.stepSize = StepSize::Operator} {
    const TrickEditor& editor = workspace.trick;
    connect(&editor, &TrickEditor::typed, this, [this, &editor] {
        changeProgress([&](CourseProgress& progress) {
            progress.typed[entry_][kCodeBox] = editor.trick().code;
            if (editor.isSolved()) progress.marks[entry_] = Mark::Right;
        });
    });
    connect(&editor, &TrickEditor::adjusted, this, [this, &editor] {
        changeProgress([&](CourseProgress& progress) {
            progress.typed[entry_][kSettingsBox] = settingsOf(editor.trick());
        });
    });
    // A class is not to see the result first.
    connect(&workspace.view, &ViewOptions::changed, this, [this, &workspace] {
        const bool was = std::exchange(presenting_, workspace.view.presenting());
        if (current_ && presenting_ && !was && workspace.playback.execution().atEnd() &&
            !workspace.trick.trick().goal)
            workspace.playback.toStart();
    });
}

std::optional<Commands::Spec> Bits::tab() const {
    return {{"bits", Tr::tr("&Bit Tricks"), {}, Tr::tr("Bits")}};
}

void Bits::enter() {
    Workspace& shared = workspace();
    const LessonScene trick = std::exchange(waiting_, shared.moment());
    current_ = true;
    progress_ = preferences_.courseProgress(kTrickProgress);
    shared.view.setFlags({});
    shared.view.showPanel(Panel::Trick, true);
    shared.playback.setStepSize(trick.stepSize);
    trick.showsTrick() ? shared.trick.open(trick, waitingPlace_) : open(entry_);
    emit changed();
}

void Bits::leave() {
    Workspace& shared = workspace();
    current_ = false;
    waitingPlace_ = shared.playback.position();
    LessonScene search = std::exchange(waiting_, shared.moment());
    waiting_.trick = shared.trick.trick();
    // These two may have been chosen in the menus meanwhile.
    search.rules.bit0 = shared.viewState->rules.bit0;
    search.panels = shared.view.panels();
    search.panels.erase(Panel::Trick);
    shared.showScene(search);
}

const LessonScene& Bits::sceneOf(Entry entry) {
    static const LessonScene kOwn{.trick = {.code = "x & -x", .inputs = {{"x", 108}}}};
    return entry == kOwnTrick ? kOwn : gallery().at(entry.first).scenes.at(entry.second);
}

void Bits::open(Entry entry, const Position& place) {
    entry_ = entry;
    LessonScene shown = scene();
    Trick& trick = shown.trick;
    std::map<CodeBox, std::string> typed = progress_.typedIn(entry);

    if (!trick.goal) trick.type.bits = width_.value_or(trick.type.bits);
    applySettings(typed[kSettingsBox], trick);
    trick.code = typed.contains(kCodeBox) ? typed[kCodeBox] : trick.codeFor(trick.type.bits);
    workspace().trick.open(shown, place);
    emit changed();
}

void Bits::openNeighbour(int by, const Position& place) {
    const std::vector<Entry> entries = everyEntry();
    const auto index = std::ranges::find(entries, entry_) - entries.begin() + by;
    if (index >= 0 && index < std::ssize(entries)) open(entries[index], place);
}

void Bits::next() {
    workspace().playback.execution().atEnd() ? openNeighbour(+1, {}) : Mode::next();
}

void Bits::previous() {
    workspace().playback.position() == Position{} ? openNeighbour(-1, kEndOfTrick)
                                                  : Mode::previous();
}

void Bits::changeProgress(const std::function<void(CourseProgress&)>& change) {
    if (!current_) return;
    progress_ = preferences_.changeCourseProgress(kTrickProgress, change);
    emit changed();
}

Guide Bits::guide(const Theme& /*theme*/) {
    if (entry_ == kOwnTrick) return {};
    TrickEditor& editor = workspace().trick;
    Guide guide{shownWords(scene().title), {{.text = shownWords(scene().text), .marksCode = true}}};
    const std::string& given = scene().trick.codeFor(editor.trick().type.bits);
    if (editor.awaitsAnswer()) {
        guide.secondary = {Tr::tr("Answer"), [&editor] { editor.reveal(); }};
    } else if (editor.trick().code != given) {
        guide.secondary = {Tr::tr("Reset"), [this, &editor, given] {
                               editor.replaceCode(given);
                               changeProgress([this](CourseProgress& progress) {
                                   progress.typed[entry_].erase(kCodeBox);
                               });
                           }};
    }
    return guide;
}

void Bits::addToPicture(Picture& picture) const {
    if (entry_ != kOwnTrick) picture.caption = {{shownWords(scene().title), true}};
}

QWidget* Bits::makeSidebar(Appearance& appearance) {
    // Each list scrolls by itself, so that the challenges are always in sight.
    QWidget* sidebar =
        withLayout(vbox({{new TrickList(*this, false), 3}, {new TrickList(*this, true), 2}}, 1));
    observe(sidebar, {appearance},
            [sidebar, &appearance] { sidebar->setFixedWidth(appearance.scaled(236)); });
    return sidebar;
}

QWidget* Bits::makeBarControl() {
    auto* width = new ChoiceBox("trickWidth", Tr::tr("Bits of a variable"));
    for (const int bits : kTrickWidths) width->addItem(Tr::tr("%1 bits").arg(bits), bits);
    auto* sign = new ChoiceBox("trickSign", Tr::tr("Signed or unsigned"));
    sign->addItems({Tr::tr("unsigned"), Tr::tr("signed")});
    QWidget* both = withLayout(hbox({width, sign}));
    TrickEditor& editor = workspace().trick;
    for (QComboBox* box : {width, sign}) {
        connect(box, &QComboBox::activated, this, [this, width, sign, &editor] {
            width_ = width->currentData().toInt();
            editor.setType({*width_, sign->currentIndex() == 1});
        });
    }
    observe(both, {editor}, [both, width, sign, &editor] {
        width->setCurrentIndex(width->findData(editor.trick().type.bits));
        sign->setCurrentIndex(editor.trick().type.isSigned ? 1 : 0);
        // A challenge is set for one type.
        both->setEnabled(!editor.trick().goal);
    });
    return both;
}

}  // namespace bitqueens
