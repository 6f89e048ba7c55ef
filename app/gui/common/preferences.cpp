#include "gui/common/preferences.h"

#include <QFileInfo>

#include "program/presets.h"

namespace bitqueens {
namespace {

constexpr int kMostRecentFiles = 8;

const QStringList kPanelNames = {"bits", "workbench", "code", "sentence", "stack", "tree"};
const QStringList kMarkNames = {"seen", "right", "wrong", "corrected"};
constexpr const char* kTreeFollowsBoard = "view/treeFollowsBoard";
constexpr const char* kTypedProgram = "write/program";
constexpr const char* kProgramPutAside = "write/putAside";

QString progressKey(const QString& course, const char* name) {
    return (course.isEmpty() ? "course/" : "lessons/" + course + '/') + name;
}

std::optional<BoxTexts> boxTextsIn(const QStringList& list) {
    if (list.size() != std::ssize(kBoxes)) return std::nullopt;
    BoxTexts texts;
    std::ranges::transform(list, texts.values.begin(),
                           [](QString text) { return text.replace('\n', ' ').toStdString(); });
    return texts;
}

QStringList listOfBoxes(const BoxTexts& texts) {
    QStringList list;
    for (const std::string& text : texts.values) list << QString::fromStdString(text);
    return list;
}

}  // namespace

Renamings Preferences::renamings() const {
    Renamings renamings;
    for (const QString& entry : names_())
        renamings[entry.section('=', 0, 0).toStdString()] = entry.section('=', 1).toStdString();
    return renamings;
}

void Preferences::setRenamings(const Renamings& renamings) {
    QStringList entries;
    for (const auto& [taught, name] : renamings)
        entries << QString("%1=%2").arg(taught.c_str(), name.c_str());
    names_.set(entries);
}

Panels Preferences::panels() const {
    const QStringList hidden = hiddenPanels_();
    Panels panels;
    for (int i = 0; i < kPanelNames.size(); ++i) {
        if (!hidden.contains(kPanelNames[i])) panels.insert(static_cast<Panel>(i));
    }
    return panels;
}

void Preferences::showPanel(Panel panel, bool shown) {
    if (panel == Panel::Trick) return;
    store(kTreeFollowsBoard, panel != Panel::Tree && treeFollowsBoard());
    const QString& name = kPanelNames.at(static_cast<int>(panel));
    QStringList hidden = hiddenPanels_();
    hidden.removeAll(name);
    if (!shown) hidden << name;
    hiddenPanels_.set(hidden);
}

bool Preferences::treeFollowsBoard() const {
    // A list of panels that was stored without this key is a choice about the tree too.
    return settings_.value(kTreeFollowsBoard, !settings_.contains(hiddenPanels_.key)).toBool();
}

CourseProgress Preferences::courseProgress(const QString& course) const {
    const auto stored = [&](const char* name) {
        return settings_.value(progressKey(course, name)).toStringList();
    };
    CourseProgress progress{.program = boxTextsIn(stored("program")).value_or(BoxTexts{})};
    for (const QString& entry : stored("marks")) {
        const QStringList parts = entry.split(' ');
        if (const qsizetype mark = kMarkNames.indexOf(parts.value(2)); mark >= 0)
            progress.marks[{parts[0].toInt(), parts[1].toInt()}] = static_cast<Mark>(mark);
    }
    for (const QString& entry : stored("typed")) {
        const auto number = [&](int field) { return entry.section(' ', field, field).toInt(); };
        if (number(2) >= 0 && number(2) < std::ssize(kBoxes))
            progress.typed[{number(0), number(1)}][kBoxes.at(number(2))] =
                entry.section(' ', 3).toStdString();
    }
    return progress;
}

CourseProgress Preferences::changeCourseProgress(
    const QString& course, const std::function<void(CourseProgress&)>& change) {
    sync();
    const CourseProgress before = courseProgress(course);
    CourseProgress progress = before;
    change(progress);
    if (progress == before) return progress;

    const auto entry = [](std::pair<int, int> place, const QString& rest) {
        return QString("%1 %2 ").arg(place.first).arg(place.second) + rest;
    };
    QStringList marks;
    for (const auto& [place, mark] : progress.marks)
        marks << entry(place, kMarkNames.at(static_cast<int>(mark)));
    QStringList typed;
    for (const auto& [place, texts] : progress.typed) {
        for (const auto& [box, text] : texts)
            typed << entry(
                place, QString::number(static_cast<int>(box)) + ' ' + QString::fromStdString(text));
    }
    settings_.setValue(progressKey(course, "marks"), marks);
    settings_.setValue(progressKey(course, "program"), listOfBoxes(progress.program));
    settings_.setValue(progressKey(course, "typed"), typed);
    sync();
    return progress;
}

// No view follows the typed program, so a keystroke need not tell them all.
std::optional<BoxTexts> Preferences::typedProgram() const {
    return boxTextsIn(settings_.value(kTypedProgram).toStringList());
}

void Preferences::setTypedProgram(const BoxTexts& texts, const std::optional<BoxTexts>& editOf) {
    sync();
    if (const std::optional<BoxTexts> stored = typedProgram(); stored && stored != editOf)
        putAside(*stored);
    settings_.setValue(kTypedProgram, listOfBoxes(texts));
    sync();
}

std::vector<BoxTexts> Preferences::programsPutAside() const {
    const QStringList list = settings_.value(kProgramPutAside).toStringList();
    std::vector<BoxTexts> programs;
    while (const auto texts =
               boxTextsIn(list.mid(std::ssize(programs) * std::ssize(kBoxes), std::ssize(kBoxes))))
        programs.push_back(*texts);
    return programs;
}

void Preferences::putAside(const BoxTexts& texts) {
    if (isPreset(texts)) return;
    QStringList list = listOfBoxes(texts);
    for (const BoxTexts& earlier : programsPutAside()) {
        if (earlier != texts) list << listOfBoxes(earlier);
    }
    settings_.setValue(kProgramPutAside, list);
}

void Preferences::sync() {
    settings_.sync();
    if (settings_.status() == QSettings::AccessError && std::exchange(canBeStored_, false))
        emit changed();
}

void Preferences::addRecentFile(const QString& file) {
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    folder.set(QFileInfo(file).path());
    recentFiles.set(files.mid(0, kMostRecentFiles));
}

void Preferences::store(const char* key, const QVariant& value) {
    if (settings_.value(key) == value) return;
    settings_.setValue(key, value);
    emit changed();
}

}  // namespace bitqueens
