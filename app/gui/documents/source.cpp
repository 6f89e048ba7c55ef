#include "gui/documents/source.h"

#include <cctype>

#include "io/board_loader.h"

namespace bitqueens {
namespace {

std::string withoutSpace(std::string text) {
    std::erase_if(text, [](unsigned char byte) { return std::isspace(byte) != 0; });
    return text;
}

bool isInOurForm(const std::string& bytes, const Board& board) {
    const std::string squeezed = withoutSpace(bytes);
    return squeezed == withoutSpace(writeBoard(board)) || squeezed == std::to_string(board.size());
}

void addBoards(SourceContents& contents, std::vector<ReadBoard>& boards, Origin origin) {
    if (boards.size() > 1 || (origin.bytes && !isInOurForm(*origin.bytes, boards.front().board)))
        origin.bytes.reset();
    const QString fileName = origin.name;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const QString number = boards.size() > 1 ? " #" + QString::number(i + 1) : QString();
        origin.name = (fileName + number + ' ' + QString::fromStdString(boards[i].title)).trimmed();
        contents.boards.push_back({origin, std::move(boards[i].board), boards[i].otherReading});
    }
}

void addBytes(SourceContents& contents, const File& file, const std::string& bytes,
              const Readings& readings, bool mayBeAnswers = false) {
    Origin origin{file, nameOf(file)};
    if (file.empty()) origin.kind = Origin::Kind::Pasted;
    if (std::error_code ignored; is_regular_file(file, ignored)) {
        origin.bytes = bytes;
        origin.written = last_write_time(file, ignored);
    }
    ReadOptions options = readings.contains(file) ? readings.at(file) : ReadOptions{};
    options.mayBeAnswers = mayBeAnswers;
    Reading reading = readContent(bytes, options);
    if (auto* boards = std::get_if<std::vector<ReadBoard>>(&reading)) {
        addBoards(contents, *boards, origin);
    } else if (const auto* lesson = std::get_if<Lesson>(&reading)) {
        contents.lessons.push_back({*lesson, origin});
    } else if (const auto* error = std::get_if<ReadError>(&reading)) {
        contents.problems.push_back({file, *error});
    } else {
        contents.problems.push_back({file, std::get<LessonError>(reading)});
    }
}

}  // namespace

Reading readContent(const std::string& bytes, const ReadOptions& options) {
    const auto asReading = [](auto&& value) -> Reading {
        return std::forward<decltype(value)>(value);
    };
    if (bytes.find("\"bitqueens-lesson\"") != std::string::npos)
        return std::visit(asReading, readLesson(bytes));
    ReadResult boards = readBoards(bytes, options);
    // A board's title may start with a brace too, so only a file that is no board is taken for
    // JSON.
    const bool isJson = std::holds_alternative<ReadError>(boards) &&
                        QString::fromStdString(bytes.substr(0, 64)).trimmed().startsWith('{');
    return isJson ? std::visit(asReading, readLesson(bytes))
                  : std::visit(asReading, std::move(boards));
}

std::string writeContent(const Content& content) {
    const auto* board = std::get_if<Board>(&content);
    return board != nullptr ? writeBoard(*board) : writeLesson(std::get<Lesson>(content));
}

void suggestOtherReading(Readings& readings, const SourceBoard& entry) {
    if (entry.otherReading) readings[entry.origin.file] = {entry.otherReading};
}

std::optional<Source> sourceOfSizes(const QStringList& arguments) {
    Source source;
    for (const QString& argument : arguments) {
        const std::optional<SizeRange> sizes = parseSizes(argument.toStdString());
        if (!sizes) return std::nullopt;
        for (int n = sizes->first; n <= sizes->last; ++n)
            source.pasted += QByteArray::fromStdString(writeBoard(Board(n)));
    }
    return source;
}

SourceContents readSource(const Source& source, const std::atomic<bool>& stop) {
    SourceContents contents;
    if (source.paths.empty()) addBytes(contents, {}, source.pasted.toStdString(), source.readings);
    const auto wanted = [&](const File& file) {
        return !stop && !source.skippedFiles.contains(file);
    };
    for (const File& path : source.paths) {
        const auto take = [&](const SourceFile& file) {
            if (stop || (file.path != path && file.holdsResults())) return;
            if (const auto* error = std::get_if<std::error_code>(&file.bytes))
                return contents.problems.push_back({file.path, *error});
            addBytes(contents, file.path, std::get<std::string>(file.bytes), source.readings,
                     file.mayBeAnswers);
        };
        if (wanted(path)) readEachFile(path, take, wanted);
    }
    return contents;
}

}  // namespace bitqueens
