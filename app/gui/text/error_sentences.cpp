#include "error_sentences.h"

#include "tr.h"

namespace bitqueens {
namespace {

QString causeOf(const ReadError& error) {
    const QString text = QString::fromStdString(error.text);
    using enum ReadError::Cause;
    switch (error.cause) {
        case Empty: return Tr::tr("The file is empty. It should start with the board’s size.");
        case NotText: return Tr::tr("This is not a text file.");
        case NotUtf8: return Tr::tr("The text is not UTF-8. Save it again as UTF-8.");
        case ExpectedSize:
            return Tr::tr("Expected the board’s size, a number from 1 to 64, but found “%1”.")
                .arg(text);
        case BadSize: return Tr::tr("The size is %1, but it must be from 1 to 64.").arg(text);
        case RowLength:
            return Tr::tr("This row’s length is %1, but the board’s size is %2.")
                .arg(error.found)
                .arg(error.expected);
        case MissingRows:
            return Tr::tr("The board ends after %1 of its %2 rows.")
                .arg(error.found)
                .arg(error.expected);
        case ExtraRow:
            return Tr::tr("This is one row too many for a board of size %1.").arg(error.expected);
        case TwoSymbols:
            return Tr::
                tr("The grid has two symbols (%1) and no dot. Write each blocked square as a dot.")
                    .arg(text);
        case ManySymbols:
            return Tr::tr(
                       "The grid has several kinds of open square (%1). It looks like a puzzle "
                       "of coloured regions, and not like a board.")
                .arg(text);
        case NumberRows:
            return Tr::tr(
                       "“%1” looks like a row of numbers from another task. A list of the columns "
                       "1 to n is read only with no size above it.")
                .arg(text);
        case BadQuotedRows:
            return Tr::tr("Quoted rows must be written as %1.")
                .arg(R"([".Q..","...Q","Q...","..Q."])");
        case OtherProblem:
            return Tr::tr(
                       "The parameter “%1” is of another CSPLib problem. Only Blocked n-Queens "
                       "is read.")
                .arg(text);
        case LongCell:
            return Tr::tr("The cell “%1” is too long. A square is one character.").arg(text);
        case ExpectedHole:
            return Tr::tr("Expected a hole’s row and column, such as 2 3, but found “%1”.")
                .arg(text);
        case BadHoleCount:
            return Tr::tr("The number of holes is %1, but it must be 0 or more.").arg(text);
        case MissingHoles:
            return Tr::tr("The list ends after %1 of its %2 holes.")
                .arg(error.found)
                .arg(error.expected);
        case OffBoard:
            return Tr::tr("Rows and columns run from %1 to %2 here, so “%3” is off the board.")
                .arg(error.found)
                .arg(error.expected)
                .arg(text);
        case BadParameters:
            return Tr::tr(
                "A CSPLib file needs one “letting n = 4” and one “letting blocks = "
                "[[1,2],[3,4]]”.");
        case TooManyBoards:
            return Tr::tr("A file holds at most %L1 boards, with %L2 rows in all. Split it here.")
                .arg(kMostBoards)
                .arg(kMostRows);
    }
    return {};
}

}  // namespace

QString describeError(const ReadError& error) {
    return error.line > 0 ? Tr::tr("Line %1: %2").arg(error.line).arg(causeOf(error))
                          : causeOf(error);
}

QString describeError(std::error_code error) {
    using std::errc;
    if (error == errc::no_such_file_or_directory) return Tr::tr("There is no such file or folder.");
    if (error == errc::permission_denied) return Tr::tr("You do not have permission.");
    if (error == errc::device_or_resource_busy)
        return Tr::tr("Another program, such as Excel, has it open. Close it there first.");
    if (error == errc::read_only_file_system) return Tr::tr("The drive is read-only.");
    if (error == errc::is_a_directory) return Tr::tr("It is a folder, not a file.");
    if (error == errc::no_space_on_device) return Tr::tr("The drive is full.");
    if (error == errc::file_too_large) return Tr::tr("The file is too large.");
    return QString::fromLocal8Bit(error.message());
}

QString describeNote(const ReadNote& note) {
    const QString text = QString::fromStdString(note.text);
    const auto onItsLine = [&](const QString& words) {
        return Tr::tr("Line %1: %2").arg(QString::number(note.line), words.arg(text));
    };
    switch (note.kind) {
        case ReadNote::Kind::Stray:
            return Tr::
                tr("Line %1, column %2: “%3” was read as an open square. A blocked one is a dot.")
                    .arg(note.line)
                    .arg(note.column)
                    .arg(text);
        case ReadNote::Kind::Unread: return onItsLine(Tr::tr("“%1” was not read."));
        case ReadNote::Kind::UnreadRest:
            return onItsLine(Tr::tr("The rest of the file, from “%1” on, was not read."));
        case ReadNote::Kind::CaseCount:
            return onItsLine(Tr::tr(
                "“%1” was read as an open board. If it is the number of cases, delete that line."));
        case ReadNote::Kind::Total:
            return onItsLine(
                Tr::tr("“%1” was read as an open board. If it is the number of solutions, delete "
                       "that line."));
        case ReadNote::Kind::FromZero:
            return onItsLine(
                Tr::tr("The pairs below “%1” were read as blocked squares, with rows and columns "
                       "counted from 0."));
    }
    return {};
}

}  // namespace bitqueens
