#include "gui/common/preferences.h"

#include <QDir>
#include <QStandardPaths>
#include <algorithm>

#include "program/presets.h"

namespace bitqueens {
namespace {

constexpr int kMostRecentFiles = 8;

/// An enum that is stored by name, in the order of its values.
template <class Enum>
struct Choice {
    const char* key;
    QStringList names;
    Enum fallback;

    Enum read(const QSettings& settings) const {
        const qsizetype index = names.indexOf(settings.value(key).toString());
        return index < 0 ? fallback : static_cast<Enum>(index);
    }
    QString nameOf(Enum value) const { return names.at(static_cast<int>(value)); }
};

const Choice<BitOrder> kBitOrder{"view/bit0", {"right", "left"}, BitOrder::Right};
const Choice<ColorScheme> kColors{"view/colors", {"system", "light", "dark"}, ColorScheme::System};
const Choice<StepSize> kStepSize{
    "play/step", {"operator", "line", "queen", "solution"}, StepSize::Line};
const Choice<ListingStyle> kListing{
    "view/listing", {"cpp", "python", "contest"}, ListingStyle::Cpp};
const QStringList kPanelNames = {"bits", "workbench", "code", "sentence", "stack", "tree"};
constexpr const char* kHiddenPanels = "view/hiddenPanels";
constexpr const char* kNames = "view/names";
constexpr const char* kCopiesUseStreams = "files/copiesUseStreams";
constexpr const char* kTextSize = "view/textSize";
constexpr const char* kLanguage = "view/language";
constexpr int kSmallestText = 80;
constexpr int kLargestText = 160;
constexpr const char* kSpeed = "play/speed";
constexpr const char* kLesson = "course/lesson";
constexpr const char* kScene = "course/scene";
const QStringList kMarkNames = {"seen", "right", "wrong", "corrected"};
constexpr const char* kExportWhat = "export/what";
constexpr const char* kExportSuffix = "export/suffix";
constexpr const char* kExportMost = "export/mostSolutions";
constexpr const char* kExportFirst = "export/firstSize";
constexpr const char* kExportLast = "export/lastSize";
constexpr const char* kPictureSuffix = "files/pictureSuffix";
constexpr const char* kCompiler = "check/compiler";
constexpr const char* kFolder = "files/folder";
constexpr const char* kRecentFiles = "files/recent";
constexpr const char* kGeometry = "window/geometry";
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

BitOrder Preferences::bitOrder() const {
    return kBitOrder.read(settings_);
}
void Preferences::setBitOrder(BitOrder bit0) {
    store(kBitOrder.key, kBitOrder.nameOf(bit0));
}

ColorScheme Preferences::colorScheme() const {
    return kColors.read(settings_);
}
void Preferences::setColorScheme(ColorScheme scheme) {
    store(kColors.key, kColors.nameOf(scheme));
}

StepSize Preferences::stepSize() const {
    return kStepSize.read(settings_);
}
void Preferences::setStepSize(StepSize size) {
    store(kStepSize.key, kStepSize.nameOf(size));
}

int Preferences::speed() const {
    return settings_.value(kSpeed, kDefaultSpeed).toInt();
}
void Preferences::setSpeed(int speed) {
    store(kSpeed, speed);
}

ListingStyle Preferences::listingStyle() const {
    return kListing.read(settings_);
}
void Preferences::setListingStyle(ListingStyle style) {
    store(kListing.key, kListing.nameOf(style));
    emit wordingChosen();
}

Renamings Preferences::renamings() const {
    Renamings renamings;
    for (const QString& entry : settings_.value(kNames).toStringList())
        renamings[entry.section('=', 0, 0).toStdString()] = entry.section('=', 1).toStdString();
    return renamings;
}

void Preferences::setRenamings(const Renamings& renamings) {
    QStringList entries;
    for (const auto& [taught, name] : renamings)
        entries << QString("%1=%2").arg(taught.c_str(), name.c_str());
    store(kNames, entries);
    emit wordingChosen();
}

bool Preferences::copiesUseStreams() const {
    return settings_.value(kCopiesUseStreams).toBool();
}
void Preferences::setCopiesUseStreams(bool streams) {
    store(kCopiesUseStreams, streams);
}

Panels Preferences::panels() const {
    const QStringList hidden = settings_.value(kHiddenPanels).toStringList();
    Panels panels;
    for (int i = 0; i < kPanelNames.size(); ++i) {
        if (!hidden.contains(kPanelNames[i])) panels.insert(static_cast<Panel>(i));
    }
    return panels;
}

void Preferences::setPanels(const Panels& panels) {
    QStringList hidden;
    for (int i = 0; i < kPanelNames.size(); ++i) {
        if (!panels.contains(static_cast<Panel>(i))) hidden << kPanelNames[i];
    }
    store(kHiddenPanels, hidden);
}

int Preferences::textSize() const {
    return std::clamp(settings_.value(kTextSize, 100).toInt(), kSmallestText, kLargestText);
}
void Preferences::setTextSize(int percent) {
    store(kTextSize, std::clamp(percent, kSmallestText, kLargestText));
}

QString Preferences::language() const {
    return settings_.value(kLanguage).toString();
}
void Preferences::setLanguage(const QString& language) {
    store(kLanguage, language);
    emit languageChosen();
    emit wordingChosen();
}

Bookmark Preferences::bookmark() const {
    return {settings_.value(kLesson).toInt(), settings_.value(kScene).toInt()};
}
void Preferences::setBookmark(Bookmark bookmark) {
    store(kLesson, bookmark.lesson);
    store(kScene, bookmark.scene);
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

// No view follows these, so a keystroke need not tell them all.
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

ExportChoices Preferences::exportChoices() const {
    const ExportChoices usual;
    return {settings_.value(kExportWhat).toString(), settings_.value(kExportSuffix).toString(),
            settings_.value(kExportMost, usual.mostSolutions).toInt(),
            settings_.value(kExportFirst, usual.firstSize).toInt(),
            settings_.value(kExportLast, usual.lastSize).toInt()};
}
void Preferences::setExportChoices(const ExportChoices& choices) {
    store(kExportWhat, choices.what);
    store(kExportSuffix, choices.suffix);
    store(kExportMost, choices.mostSolutions);
    store(kExportFirst, choices.firstSize);
    store(kExportLast, choices.lastSize);
}

QString Preferences::pictureSuffix() const {
    return settings_.value(kPictureSuffix).toString();
}
void Preferences::setPictureSuffix(const QString& suffix) {
    store(kPictureSuffix, suffix);
}

QString Preferences::folder() const {
    for (const QString& folder :
         {settings_.value(kFolder).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) return folder;
    }
    return QDir::homePath();
}

void Preferences::setFolder(const QString& folder) {
    store(kFolder, folder);
}

QString Preferences::compiler() const {
    return settings_.value(kCompiler).toString();
}

void Preferences::setCompiler(const QString& file) {
    store(kCompiler, file);
}

QStringList Preferences::recentFiles() const {
    return settings_.value(kRecentFiles).toStringList();
}

void Preferences::addRecentFile(const QString& file) {
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    setFolder(QFileInfo(file).path());
    store(kRecentFiles, files.mid(0, kMostRecentFiles));
}

QByteArray Preferences::windowGeometry() const {
    return settings_.value(kGeometry).toByteArray();
}
void Preferences::setWindowGeometry(const QByteArray& geometry) {
    store(kGeometry, geometry);
}

void Preferences::store(const char* key, const QVariant& value) {
    if (settings_.value(key) == value) return;
    settings_.setValue(key, value);
    emit changed();
}

}  // namespace bitqueens
