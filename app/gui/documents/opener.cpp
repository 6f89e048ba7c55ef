#include "gui/documents/opener.h"

#include "gui/common/drive.h"
#include "gui/common/error_sentences.h"
#include "gui/common/text.h"
#include "io/board_loader.h"
#include "io/message.h"

namespace bitqueens {
namespace {

/// Null unless there are readings to choose from.
const ReadError* doubtOf(const SourceProblem& problem) {
    const auto* error = std::get_if<ReadError>(&problem.cause);
    return error != nullptr && !error->readings.empty() ? error : nullptr;
}

/// A file may raise a second doubt, whose answer must not undo the first.
void add(ReadOptions& options, const ReadOptions& reading) {
    if (reading.blockedCharacters) options.blockedCharacters = reading.blockedCharacters;
    if (reading.queenCharacters) options.queenCharacters = reading.queenCharacters;
    if (reading.readAs) options.readAs = reading.readAs;
}

QString causeOf(const SourceProblem& problem) {
    return std::visit([](const auto& cause) { return describeError(cause); }, problem.cause);
}

QString firstFewOf(const QStringList& lines) {
    constexpr qsizetype kMostListed = 6;
    return lines.mid(0, kMostListed).join('\n') + (lines.size() > kMostListed ? "\n…" : "");
}

void warnOfLeftovers(QWidget* parent, const std::vector<DocumentState>& lessons) {
    QStringList lines;
    for (std::size_t i = 1; i < lessons.size(); ++i) lines << lessons[i].origin.name;
    if (!lines.isEmpty())
        showError(parent, Tr::tr("One lesson is open at a time, so these were left out:"),
                  firstFewOf(lines));
}

}  // namespace

void Opener::chooseAndOpen(bool lessonsFirst) {
    QStringList filters{Tr::tr("Boards, lessons and programs") +
                            " (*.in *.txt *.csv *.tsv *.param *.bqlesson " + programs_.patterns +
                            ')',
                        Tr::tr("All files (*)")};
    if (lessonsFirst) filters.prepend(Tr::tr("Lessons") + " (*.bqlesson)");
    saver_.chooser.toRead(
        saver_.dialogParent(), lessonsFirst ? Tr::tr("Open a Lesson") : Tr::tr("Open"),
        filters.join(";;"), [this](const std::vector<File>& files) { open(files); });
}

void Opener::chooseAndOpenFolder() {
    saver_.chooser.folder(saver_.dialogParent(), Tr::tr("Open Boards"),
                          [this](const File& folder) { read({{folder}}); });
}

void Opener::openArguments(const QStringList& arguments) {
    if (arguments.isEmpty()) return;
    const std::string first = arguments.first().toStdString();
    const std::optional<SizeRange> sizes = parseSizes(first);
    if (arguments.size() == 1 && sizes && sizes->first == sizes->last) {
        documents_.board.open({Board(sizes->first)});
        documents_.board.history().clear();
    } else if (const std::optional<Source> source = sourceOfSizes(arguments)) {
        read(*source);
    } else if (!sizes && looksLikeSizes(first) && !QFileInfo::exists(arguments.first())) {
        showError(saver_.dialogParent(), Tr::tr("Cannot open “%1”.").arg(arguments.first()),
                  describeError(ReadError{.cause = ReadError::Cause::BadSize, .text = first}));
    } else {
        open(toPaths(arguments));
    }
}

void Opener::open(const std::vector<File>& paths) {
    if (!programs_.open(paths)) read({paths});
}

void Opener::open(const QMimeData& data) {
    const std::vector<File> files = droppedFiles(data);
    if (files.empty() && !data.hasText())
        return showNotice(saver_.dialogParent(), Tr::tr("There is no text or file to read."));
    files.empty() ? read({.pasted = data.text().toUtf8()}) : open(files);
}

void Opener::open(const Board& board) {
    // Its dots are blocks for certain, so no other reading is offered.
    read({.pasted = QByteArray::fromStdString(writeBoard(board)),
          .readings = {{File(), ReadOptions{.blockedCharacters = "."}}}});
}

void Opener::reopenWith(const Readings& readings) {
    Source source = documents_.list.source();
    for (const auto& [file, options] : readings) source.readings[file] = options;
    read(source);
}

void Opener::read(const Source& source) {
    job_.startUnwaited([this, source](const Job::Run& run) {
        const auto contents = std::make_shared<SourceContents>(readSource(source, *run.stop()));
        const bool good =
            contents->problems.empty() && contents->boards.size() + contents->lessons.size() > 0;
        run.postAfterDialogs([=, this] {
            good ? confirmReplacing(source, contents) : refuse(source, contents->problems);
        });
    });
}

void Opener::confirmReplacing(const Source& source, const Contents& contents) {
    const auto savedBytes = [this] {
        return std::pair(documents_.board.origin().bytes, documents_.lesson.origin().bytes);
    };
    Callback then = [=, this, before = savedBytes()] {
        // A save on the way may have gone to one of these very files. A pipe can be read only once.
        const bool outOfDate =
            savedBytes() != before && std::ranges::none_of(source.paths, [](const File& path) {
                std::error_code ignored;
                return is_other(path, ignored);
            });
        outOfDate ? read(source) : take(source, *contents);
    };
    if (!contents->lessons.empty())
        then = [this, then] { saver_.beforeReplacing(documents_.lesson, then); };
    if (contents->boards.empty()) return then();
    // Reading pasted text in another way replaces nothing but that text.
    const bool isReread = source.paths.empty() && !source.readings.empty() && holdsListed();
    isReread ? then() : saver_.beforeReplacing(documents_.board, then);
}

bool Opener::holdsListed() const {
    const Document& document = documents_.board;
    return !document.isLocked() && document.origin().file.empty() &&
           std::ranges::count(documents_.list.boards(), document.board(), &SourceBoard::board) > 0;
}

void Opener::take(const Source& source, SourceContents& contents) {
    if (source.paths.size() == 1) preferences_.addRecentFile(textOf(source.paths.front()));
    warnOfLeftovers(saver_.dialogParent(), contents.lessons);
    if (!contents.boards.empty()) {
        documents_.board.open({contents.boards.front().board, contents.boards.front().origin});
        documents_.list.take(source, std::move(contents.boards));
    }
    if (contents.lessons.empty()) return;
    documents_.lesson.open(contents.lessons.front());
    emit lessonOpened();
}

void Opener::openListed(std::size_t index) {
    if (index >= documents_.list.boards().size()) return;
    // A copy, since saving the board on show can change the list.
    const SourceBoard picked = documents_.list.boards()[index];
    const auto show = [this, picked] { showListed(picked); };
    awaitDrive(
        saver_.dialogParent(), picked.origin.file,
        [origin = picked.origin] { return origin.hasChangedSince(); },
        [this, show, name = nameOf(picked.origin.file)](bool changed) {
            if (!changed) return show();
            ask(saver_.dialogParent(),
                Tr::tr("“%1” has changed since the table was made.").arg(name),
                {{Tr::tr("&Read the Files Again"), [this] { reopenWith({}); }},
                 {QMessageBox::Cancel}});
        },
        show);
}

void Opener::showListed(const SourceBoard& picked) {
    const auto openIt = [this, picked] {
        const Origin& present = documents_.board.origin();
        const bool writtenOver = present.bytes && present.file == picked.origin.file;
        if (!writtenOver) documents_.board.open({picked.board, picked.origin});
    };
    holdsListed() ? openIt() : saver_.beforeReplacing(documents_.board, openIt);
}

void Opener::refuse(const Source& source, const std::vector<SourceProblem>& problems) {
    const File first = source.paths.empty() ? File() : source.paths.front();
    const QString what = first.empty() ? Tr::tr("Cannot read that text as a board.")
                                       : Tr::tr("Cannot open “%1”.").arg(nameOf(first));
    if (problems.empty())
        return showError(saver_.dialogParent(), what,
                         sentence(Msg::tr("the folder holds no board file")));
    const auto doubtful = std::ranges::find_if(problems, doubtOf);
    if (doubtful != problems.end()) return askHowToRead(source, problems, *doubtful);
    if (source.paths.size() <= 1 && problems.front().file == first)
        return showError(saver_.dialogParent(), what, causeOf(problems.front()));

    Source others = source;
    QStringList lines;
    for (const SourceProblem& problem : problems) {
        others.skippedFiles.insert(problem.file);
        lines << nameOf(problem.file) + ": " + causeOf(problem);
    }
    ask(saver_.dialogParent(),
        Tr::tr("Files that cannot be read: %1.").arg(problems.size()) + "\n\n" + firstFewOf(lines),
        {{QMessageBox::Cancel}, {Tr::tr("Open the Others"), [this, others] { read(others); }}});
}

void Opener::askHowToRead(const Source& source, const std::vector<SourceProblem>& problems,
                          const SourceProblem& first) {
    // One answer serves every file that raises the same doubt. Enter must not guess it.
    const ReadError& doubt = *doubtOf(first);
    std::set<File> alike;
    for (const SourceProblem& problem : problems) {
        const ReadError* other = doubtOf(problem);
        if (other != nullptr && other->cause == doubt.cause &&
            other->readings.front() == doubt.readings.front())
            alike.insert(problem.file);
    }
    std::vector<Answer> answers{{QMessageBox::Cancel}};
    for (const ReadOptions& reading : doubt.readings) {
        Source chosen = source;
        for (const SourceProblem& problem : problems) {
            if (alike.contains(problem.file) &&
                std::ranges::count(doubtOf(problem)->readings, reading) > 0)
                add(chosen.readings[problem.file], reading);
        }
        answers.push_back({capitalised(describeReading(doubt, reading)).replace("&", "&&"),
                           [this, chosen] { read(chosen); }});
    }
    if (source.paths.size() > 1 || (!source.paths.empty() && source.paths.front() != first.file)) {
        Source others = source;
        others.skippedFiles.insert(alike.begin(), alike.end());
        answers.push_back({Tr::tr("Open the Others"), [this, others] { read(others); }});
    }
    QStringList names;
    for (const File& file : alike) names << nameOf(file);
    ask(saver_.dialogParent(), (firstFewOf(names) + "\n\n" + describeError(doubt)).trimmed(),
        answers);
}

}  // namespace bitqueens
