#include "gui/modes/write/own_file.h"

#include <QGuiApplication>

#include "grader/check_sentences.h"
#include "grader/printed_text.h"
#include "gui/check/report_view.h"
#include "gui/common/text.h"
#include "io/files.h"
#include "tracer/recorded_steps.h"

namespace bitqueens {
namespace {

/// Far more than any search needs. It keeps an executable, or a file of data, from being drawn.
constexpr std::size_t kLongestSource = 100'000;

QString notFollowedText(const check::Cause& cause) {
    return toQString(check::describeCause({.cause = cause}, {}));
}

}  // namespace

OwnFile::OwnFile(const Preferences& preferences) : checking(preferences, /*followsAll=*/true) {
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(100));
    connect(&settling_, &QTimer::timeout, this, &OwnFile::read);
    // The folder too, since an editor may put a new file in the old one's place.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settling_.start(); });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && !settling_.isActive()) settling_.start();
    });
    // Not every drive tells of changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this] {
        if (!path_.empty()) settling_.start();
    });
    connect(&checking, &CheckRun::changed, this, &OwnFile::changed);
}

void OwnFile::open(const File& file, std::optional<check::Task> task) {
    path_ = file;
    text_.reset();
    hasRun_ = false;
    forgetOwnBoard();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    guessesTask_ = !task && !chosenTask_;
    if (!guessesTask_) checking.setOptions({task ? *task : *chosenTask_});
    checking.choose({file});
    read();
}

void OwnFile::read() {
    reading_.startUnwaited([this, file = path_](const Job::Run& job) {
        const auto bytes = readWholeFile(file);
        // It may be in the middle of a save. If it is gone for good, the next run says so.
        if (!std::holds_alternative<std::string>(bytes)) return;
        job.post([this, text = std::get<std::string>(bytes)] {
            if (watcher_.files().isEmpty()) watcher_.addPath(textOf(path_));
            if (watcher_.directories().isEmpty()) watcher_.addPath(textOf(path_.parent_path()));
            const std::optional<std::string> before = std::exchange(text_, text);
            if (before == text) return;
            if (guessesTask_ && !hasRun_) checking.setOptions({check::likelyTask(text)});
            if (before && hasRun_) return run();
            emit changed();
        });
    });
}

void OwnFile::setTask(check::Task task) {
    chosenTask_ = task;
    guessesTask_ = false;
    if (task == this->task()) return;
    forgetOwnBoard();
    checking.setOptions({task});
    if (hasRun_) run();
}

void OwnFile::run() {
    if (path_.empty()) return;
    hasRun_ = true;
    forgetOwnBoard();
    checking.start();
}

void OwnFile::runOn(const Board& board) {
    forgetOwnBoard();
    ownBoard_ = board;
    if (const std::string why = check::whyNotAnInput(board, task()); !why.empty()) {
        onOwnBoard_ = toQString(why);
    } else {
        recording_.start([this, board, program = checking.programs().at(0),
                          settings = checking.settings()](const Job::Run& job) {
            job.post([this, followed = check::followProgram(program, board, settings, job.stop())] {
                if (const auto* cause = std::get_if<check::Cause>(&followed)) {
                    onOwnBoard_ = notFollowedText(*cause);
                } else if (const auto* problem = std::get_if<check::Problem>(&followed)) {
                    onOwnBoard_ = problemText(*problem);
                } else {
                    onOwnBoard_ = std::get<0>(followed);
                }
                emit changed();
            });
        });
    }
    emit changed();
}

void OwnFile::forgetOwnBoard() {
    recording_.cancel();
    ownBoard_.reset();
    onOwnBoard_.reset();
}

void OwnFile::leaveOwnBoard() {
    forgetOwnBoard();
    emit changed();
}

void OwnFile::stop() {
    checking.running() ? checking.stop() : leaveOwnBoard();
}

const check::Report* OwnFile::report() const {
    return checking.running() || checking.reports().empty() ? nullptr : &checking.reports().front();
}

std::shared_ptr<const tracer::Analysis> OwnFile::analysis() const {
    if (!ownBoard_) return report() != nullptr ? report()->followed : nullptr;
    return onOwnBoard_ && onOwnBoard_->index() == 0 ? std::get<0>(*onOwnBoard_) : nullptr;
}

QString OwnFile::whyNotFollowed() const {
    if (!ownBoard_) return report() != nullptr ? notFollowedText(report()->notFollowed) : QString();
    return onOwnBoard_ && onOwnBoard_->index() == 1 ? std::get<QString>(*onOwnBoard_) : QString();
}

ViewState OwnFile::viewState(const Board& usersBoard) const {
    if (const auto followed = analysis()) {
        const std::shared_ptr<const Execution> execution = tracer::executionOf(followed);
        return {.board = execution->snapshot({}).board.value().board, .recording = execution};
    }
    const check::Report* found = ownBoard_ ? nullptr : report();
    const Board board = found != nullptr && found->failure ? found->failure->board : usersBoard;
    const bool isSource = text_ && text_->size() <= kLongestSource && check::languageByName(path_);
    const bool inThisFile =
        found != nullptr && (found->slip ? found->slip->place : found->cause.place).file.empty();
    return {.board = board,
            .recording =
                tracer::stillOf(isSource ? check::sourceLines(*text_) : std::vector<std::string>(),
                                inThisFile ? found->line() : 0, board)};
}

}  // namespace bitqueens
