#pragma once

#include <bitqueens/search.h>

#include <QObject>
#include <QSettings>
#include <QStringList>
#include <algorithm>
#include <functional>
#include <vector>

#include "course/lesson.h"
#include "program/listing.h"

namespace bitqueens {

inline constexpr int kDefaultSpeed = 5;

enum class ColorScheme { System, Light, Dark };

enum class Mark { Seen, Right, Wrong, Corrected };

/// How far a student has come in a course.
struct CourseProgress {
    /// By lesson and scene. Only the first try at a question counts.
    std::map<std::pair<int, int>, Mark> marks;
    /// The lines that they have written rightly. The others are empty.
    BoxTexts program;
    /// By lesson and scene, what they last typed in each box, right or not.
    std::map<std::pair<int, int>, std::map<CodeBox, std::string>> typed;

    std::map<CodeBox, std::string> typedIn(std::pair<int, int> scene) const {
        return typed.contains(scene) ? typed.at(scene) : std::map<CodeBox, std::string>();
    }
    bool operator==(const CourseProgress&) const = default;
};

class Preferences;

/// One stored value: `setting()` reads it. An enum is stored by name.
template <class T>
struct Setting {
    Preferences* owner;
    const char* key;
    T fallback{};
    /// In the order of the enum's values.
    QStringList names;
    /// Emitted whenever the setting is chosen, even as it was.
    void (Preferences::*chosen)() = nullptr;
    /// Brings a value into its range.
    T (*limit)(T) = [](T value) { return value; };

    T operator()() const;
    void set(const T& value);
};

/// What is remembered between runs and is not undone. Keys and values are a stored format: add to
/// them, but change none.
class Preferences : public QObject {
    Q_OBJECT

public:
    Setting<BitOrder> bitOrder{this, "view/bit0", BitOrder::Right, {"right", "left"}};
    Setting<ColorScheme> colorScheme{
        this, "view/colors", ColorScheme::System, {"system", "light", "dark"}};
    Setting<ListingStyle> listingStyle{this,
                                       "view/listing",
                                       ListingStyle::Cpp,
                                       {"cpp", "python", "contest"},
                                       &Preferences::wordingChosen};
    /// Empty to follow the system.
    Setting<QString> language{
        .owner = this, .key = "view/language", .chosen = &Preferences::languageChosen};
    /// In percent.
    Setting<int> textSize{
        .owner = this, .key = "view/textSize", .fallback = 100, .limit = [](int size) {
            return std::clamp(size, 80, 160);
        }};
    Setting<QByteArray> windowGeometry{this, "window/geometry"};
    Setting<StepSize> stepSize{
        this, "play/step", StepSize::Line, {"operator", "line", "queen", "solution"}};
    Setting<int> speed{this, "play/speed", kDefaultSpeed};
    /// The place in the built-in course, each from 0.
    Setting<int> lesson{this, "course/lesson"};
    Setting<int> scene{this, "course/scene"};
    Setting<QString> exportWhat{this, "export/what"};
    Setting<QString> exportSuffix{this, "export/suffix"};
    /// 0 for all of them.
    Setting<int> exportMostSolutions{this, "export/mostSolutions", 1000};
    Setting<int> exportFirstSize{this, "export/firstSize", 1};
    Setting<int> exportLastSize{this, "export/lastSize", 13};
    Setting<QString> pictureSuffix{this, "files/pictureSuffix"};
    /// Whether a copied program reads standard input, and not the task's file.
    Setting<bool> copiesUseStreams{this, "files/copiesUseStreams"};
    Setting<QString> folder{this, "files/folder"};
    Setting<QStringList> recentFiles{this, "files/recent"};
    /// For checking programs. Empty to look for one.
    Setting<QString> compiler{this, "check/compiler"};

    void addRecentFile(const QString& file);
    Renamings renamings() const;
    void setRenamings(const Renamings& renamings);
    /// Never a trick: the program always opens on a board.
    Panels panels() const;
    void showPanel(Panel panel, bool shown);
    /// Until the user chooses, the search tree shows only on boards where it can be read.
    bool treeFollowsBoard() const;

    /// `course` is empty for the built-in one.
    CourseProgress courseProgress(const QString& course = {}) const;
    /// Changes what is stored now, so that what another window has stored is kept. Returns the
    /// result.
    CourseProgress changeCourseProgress(const QString& course,
                                        const std::function<void(CourseProgress&)>& change);

    /// What is typed in Write.
    std::optional<BoxTexts> typedProgram() const;
    /// Unless the stored program is the one that `texts` is an edit of, it is put aside.
    void setTypedProgram(const BoxTexts& texts, const std::optional<BoxTexts>& editOf = {});
    /// Every typed program that another has taken the place of, newest first.
    std::vector<BoxTexts> programsPutAside() const;
    void putAside(const BoxTexts& texts);

    bool canBeStored() const { return canBeStored_; }

signals:
    void changed();
    /// The listing's style or names, which are in every menu and label.
    void wordingChosen();
    void languageChosen();

private:
    template <class T>
    friend struct Setting;

    void store(const char* key, const QVariant& value);

    /// Writes what is waiting, and reads what other windows have written.
    void sync();

    QSettings settings_;
    bool canBeStored_ = settings_.isWritable();
    Setting<QStringList> hiddenPanels_{this, "view/hiddenPanels"};
    Setting<QStringList> names_{
        .owner = this, .key = "view/names", .chosen = &Preferences::wordingChosen};
};

template <class T>
T Setting<T>::operator()() const {
    const QVariant stored = owner->settings_.value(key);
    if constexpr (std::is_enum_v<T>) {
        const qsizetype index = names.indexOf(stored.toString());
        return index < 0 ? fallback : static_cast<T>(index);
    } else {
        return stored.isValid() ? limit(stored.value<T>()) : fallback;
    }
}

template <class T>
void Setting<T>::set(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        owner->store(key, names.at(static_cast<int>(value)));
    } else {
        owner->store(key, limit(value));
    }
    if (chosen != nullptr) (owner->*chosen)();
}

}  // namespace bitqueens
