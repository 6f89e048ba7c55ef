#pragma once

#include <bitqueens/search.h>

#include <QObject>
#include <QSettings>
#include <QStringList>
#include <functional>
#include <vector>

#include "course/lesson.h"
#include "program/listing.h"

namespace bitqueens {

inline constexpr int kDefaultSpeed = 5;

enum class ColorScheme { System, Light, Dark };

/// In the built-in course, each from 0.
struct Bookmark {
    int lesson = 0;
    int scene = 0;
};

enum class Mark { Seen, Right, Wrong, Corrected };

/// How far a student has come in a course.
struct CourseProgress {
    /// By lesson and scene. Only the first try at a question counts.
    std::map<std::pair<int, int>, Mark> marks;
    /// The lines that they have written rightly. The others are empty.
    BoxTexts program;
    /// By lesson and scene, what they last typed in each box, right or not.
    std::map<std::pair<int, int>, std::map<CodeBox, std::string>> typed;

    bool operator==(const CourseProgress&) const = default;
};

/// Of the last export.
struct ExportChoices {
    QString what;
    QString suffix;
    /// 0 for all of them.
    int mostSolutions = 1000;
    int firstSize = 1;
    int lastSize = 13;
};

/// What is remembered between runs and is not undone. Keys and values are a stored format: add to
/// them, but change none.
class Preferences : public QObject {
    Q_OBJECT

public:
    BitOrder bitOrder() const;
    void setBitOrder(BitOrder bit0);
    ColorScheme colorScheme() const;
    void setColorScheme(ColorScheme scheme);
    StepSize stepSize() const;
    void setStepSize(StepSize size);
    int speed() const;
    void setSpeed(int speed);
    ListingStyle listingStyle() const;
    void setListingStyle(ListingStyle style);
    Renamings renamings() const;
    void setRenamings(const Renamings& renamings);
    /// Whether a copied program reads standard input, and not the task's file.
    bool copiesUseStreams() const;
    void setCopiesUseStreams(bool streams);
    /// Never the sandbox: the program always opens on a board.
    Panels panels() const;
    void setPanels(const Panels& panels);
    /// In percent.
    int textSize() const;
    void setTextSize(int percent);
    /// Empty to follow the system.
    QString language() const;
    void setLanguage(const QString& language);
    Bookmark bookmark() const;
    void setBookmark(Bookmark bookmark);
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

    ExportChoices exportChoices() const;
    void setExportChoices(const ExportChoices& choices);
    /// Of the picture last exported.
    QString pictureSuffix() const;
    void setPictureSuffix(const QString& suffix);
    /// Where file dialogs start: the folder last used, or else Documents.
    QString folder() const;
    void setFolder(const QString& folder);
    /// For Check My Program. Empty to look for one.
    QString compiler() const;
    void setCompiler(const QString& file);
    QStringList recentFiles() const;
    void addRecentFile(const QString& file);
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

signals:
    void changed();
    /// The language or the names, which are in every menu and label.
    void wordingChosen();
    void languageChosen();

private:
    void store(const char* key, const QVariant& value);

    /// Writes what is waiting, and reads what other windows have written.
    void sync();

    QSettings settings_;
    bool canBeStored_ = settings_.isWritable();
};

}  // namespace bitqueens
