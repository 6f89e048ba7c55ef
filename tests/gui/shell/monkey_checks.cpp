#include "gui/shell/monkey_checks.h"
#include "gui/common/text.h"
#include "gui/modes/lessons/lesson_player.h"
#include "program/presets.h"

namespace bitqueens::test {

std::optional<Count> CheckedWindow::freshCount() {
    constexpr int kLargestChecked = 8;
    ViewState shown = *session->workspace.viewState;
    // Beside a student's own file stands the right count.
    shown.recording.reset();
    if (shown.board.size() > kLargestChecked) return std::nullopt;
    if (!fresh_ || fresh_->first != shown) {
        const std::unique_ptr<Execution> fresh = shown.wholeExecution(nullptr);
        Tally tally;
        fresh->skip(std::numeric_limits<Count>::max(), tally);
        fresh_ = {shown, tally.solutions};
        if (fresh->snapshot({}).board->stopped) fresh_->second.reset();
    }
    return fresh_->second;
}

void CheckedWindow::expectTrueFigures() {
    const ViewState& shown = *session->workspace.viewState;
    const Snapshot now = playback().execution().snapshot({});
    // A board is on show just when what runs has one.
    ASSERT_EQ(now.board.has_value(), session->workspace.view.showsBoard());
    if (!now.board) {
        const TrickEditor& editor = session->workspace.trick;
        if (!editor.error()) {
            EXPECT_EQ(now.source.lines, linesOf(editor.trick().code));
        }
        return;
    }
    EXPECT_EQ(now.board->board, shown.board);
    EXPECT_TRUE(shown.recording || now.board->bit0 == shown.rules.bit0);
    EXPECT_EQ(now.source.lines, shown.execution()->snapshot({}).source.lines);
    // The views' snapshot is a cached one.
    EXPECT_EQ(session->workspace.snapshot()->board->queens(), now.board->queens());
    if (!session->workspace.view.flags().scripted && !isDoing(session->write)) {
        EXPECT_EQ(shown.board, board());
        EXPECT_FALSE(shown.isAltered());
    }
    if (shown.comparison || session->workspace.view.flags().editsBoard) {
        EXPECT_EQ(shown.board,
                  shown.comparison ? shown.comparison->diagnosis.failure.board : board());
    }
    if (!count()->count || !freshCount()) return;
    EXPECT_EQ(count()->count, freshCount());
    if (child("count").isVisible() && !label("count").isEmpty() && label("count") != "?") {
        EXPECT_EQ(label("count"), countText(freshCount().value()));
    }
    const Analysis& analysis = session->explore.explorer.analysis();
    if (analysis.heat && analysis.heat->exact) {
        HeatFigures map(heatOf(analysis.filter.subjectOf(shown.board)).value());
        if (analysis.filter.since) map.add(HeatFigures(heatOf(*analysis.filter.since).value()), -1);
        EXPECT_EQ(analysis.heat, map);
    }
}

void CheckedWindow::expectTrueMarks() const {
    for (const Document* open : {&session->documents.board, &session->documents.lesson}) {
        if (!open->origin().bytes) continue;
        const QString file = textOf(open->origin().file);
        const bool differs = readFile(file).toStdString() != writeContent(open->work().content);
        // The system tells of a change from outside a moment later.
        EXPECT_TRUE(eventually([&] { return open->isModified() == differs; })) << qPrintable(file);
    }
    const Document* shown = session->modes.current().document();
    EXPECT_EQ(window->isWindowModified(), shown != nullptr && shown->isModified());
}

void CheckedWindow::watchTyping() {
    Draft& program = session->write.draft;
    QObject::connect(&program, &Draft::edited, [&] { typedPrograms_.back() = program.texts(); });
    QObject::connect(&program, &Draft::started, [this] {
        // One that is brought back is typed on from there.
        std::erase(typedPrograms_, session->write.draft.texts());
        typedPrograms_.push_back(session->write.draft.texts());
    });

    Draft& lines = session->workspace.draft;
    LessonPlayer& player = session->lessons.player;
    QObject::connect(&lines, &Draft::edited, [&](CodeBox box) {
        if (player.course() == shippedCourse())
            typedInScenes_[{player.lessonIndex(), player.sceneIndex(), box}] = lines.texts()[box];
    });
    QObject::connect(&lines, &Draft::started, [&] {
        if (player.course() != shippedCourse() || !player.lines.awaitsAnswer()) return;
        for (const CodeBox box : kBoxes) {
            const auto typed =
                typedInScenes_.find({player.lessonIndex(), player.sceneIndex(), box});
            EXPECT_TRUE(typed == typedInScenes_.end() || lines.texts()[box] == typed->second)
                << typed->second;
        }
    });
}

void CheckedWindow::expectTypingKept() const {
    const std::vector<BoxTexts> aside = session->write.putAside();
    for (const BoxTexts& typed : typedPrograms_) {
        EXPECT_TRUE(isPreset(typed) || typed == session->write.draft.texts() ||
                    std::ranges::count(aside, typed) > 0);
    }
}

std::map<QString, QByteArray> CheckedWindow::filesNow() const {
    std::map<QString, QByteArray> files;
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files)) {
        // A write that is under way. Only Windows lists its file.
        if (file.fileName().startsWith(".bitqueens-")) continue;
        files[file.fileName()] = readFile(file.filePath());
    }
    return files;
}

void CheckedWindow::rememberFiles() {
    files_ = filesNow();
    ownFiles_.clear();
    hiddenFiles_.clear();
    for (const Document* open : {&session->documents.board, &session->documents.lesson}) {
        const QString name = nameOf(open->origin().file);
        if (!files_.contains(name) || open->origin().bytes != files_[name].toStdString()) continue;
        const bool inSight = open == session->modes.current().document() || open->isLesson();
        (inSight ? ownFiles_ : hiddenFiles_).insert(name);
    }
}

void CheckedWindow::expectOnlyKnowingWrites() {
    const std::map<QString, QByteArray> now = filesNow();
    for (const auto& [name, bytes] : files_) {
        const bool agreed = ownFiles_.contains(name) || consent.replaceableFiles.contains(name) ||
                            (consent.answeredADialog && hiddenFiles_.contains(name));
        const bool same = now.contains(name) && now.at(name) == bytes;
        EXPECT_TRUE(same || agreed) << qPrintable(name) << " was written over unasked";
        if (!same) consent.replaceableFiles.erase(name);
    }
    for (const auto& entry : now) {
        const auto names = [&](const QString& typed) { return entry.first.contains(typed); };
        EXPECT_TRUE(files_.contains(entry.first) || std::ranges::any_of(consent.namedFiles, names))
            << qPrintable(entry.first) << " was made unasked";
    }
    consent.answeredADialog = false;
}

}  // namespace bitqueens::test
