#include "board_source.h"

#include <QFileInfo>
#include <algorithm>
#include <cctype>

#include "board_folder.h"
#include "board_sizes.h"
#include "files.h"
#include "paths.h"

namespace bitqueens {
namespace {

std::string withoutSpace(std::string text) {
    std::erase_if(text, [](unsigned char byte) { return std::isspace(byte) != 0; });
    return text;
}

bool isInOurForm(const std::string& bytes, const Board& board) {
    const std::string packed = withoutSpace(bytes);
    return packed == withoutSpace(writeBoard(board)) || packed == std::to_string(board.size());
}

void addBytes(SourceContents& contents, const QString& file, const std::string& bytes,
              const Readings& readings) {
    ReadOptions reading;
    if (readings.contains(file)) reading.blockedCharacters = readings.at(file);
    ReadResult result = readBoards(bytes, reading);
    if (const auto* error = std::get_if<ReadError>(&result)) {
        contents.problems.push_back({file, *error});
        return;
    }
    auto& boards = std::get<std::vector<ReadBoard>>(result);
    const bool isCopy = boards.size() > 1 || !isInOurForm(bytes, boards.front().board);
    const QString fileName = QFileInfo(file).fileName();
    for (std::size_t i = 0; i < boards.size(); ++i) {
        QString name =
            boards.size() > 1 ? QString("%1 #%2").arg(fileName, QString::number(i + 1)) : fileName;
        name += ' ' + QString::fromStdString(boards[i].title);
        contents.boards.push_back({name.trimmed(), file, isCopy, std::move(boards[i].board),
                                   boards[i].otherReading, boards[i].stray});
    }
}

QStringList filesOf(const QString& path, SourceContents& contents) {
    if (!QFileInfo(path).isDir()) return {path};
    const auto listed = boardFilesIn(toPath(path));
    if (const auto* error = std::get_if<std::error_code>(&listed)) {
        contents.problems.push_back({path, *error});
        return {};
    }
    QStringList files;
    for (const auto& file : std::get<0>(listed))
        files << QString::fromStdU16String(file.u16string());
    return files;
}

}  // namespace

std::optional<BoardSource> sourceOfSizes(const QStringList& arguments) {
    BoardSource source;
    for (const QString& argument : arguments) {
        const std::optional<SizeRange> sizes = parseSizes(argument.toStdString());
        if (!sizes) return std::nullopt;
        for (int n = sizes->first; n <= sizes->last; ++n)
            source.pasted += QByteArray::number(n) + '\n';
    }
    return source;
}

SourceContents readSource(const BoardSource& source, const std::atomic<bool>& stop) {
    SourceContents contents;
    if (source.paths.isEmpty())
        addBytes(contents, {}, source.pasted.toStdString(), source.readings);
    for (const QString& path : source.paths) {
        for (const QString& file : filesOf(path, contents)) {
            if (stop) return contents;
            if (source.skippedFiles.contains(file)) continue;
            const auto bytes = readWholeFile(toPath(file));
            if (const auto* error = std::get_if<std::error_code>(&bytes)) {
                contents.problems.push_back({file, *error});
            } else {
                addBytes(contents, file, std::get<std::string>(bytes), source.readings);
            }
        }
    }
    return contents;
}

}  // namespace bitqueens
