#include "gui/export/command_line.h"

#include <QFileInfo>
#include <QString>
#include <QTextStream>
#include <algorithm>
#include <cstdio>
#include <iostream>

#include "analysis/solve.h"
#include "gui/common/error_sentences.h"
#include "gui/common/text.h"
#include "gui/export/picture_file.h"
#include "gui/export/window_options.h"
#include "io/board_loader.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace bitqueens {
namespace {

/// Writes to `stdout` or `stderr`. On Windows, where a program with a window has neither unless
/// they are redirected, it writes to the prompt that started the program, or else shows a message.
void print(std::FILE* stream, const QString& text) {
#ifdef Q_OS_WIN
    const DWORD kind =
        GetFileType(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE));
    if (kind == FILE_TYPE_UNKNOWN || kind == FILE_TYPE_CHAR) {
        const std::wstring wide = text.toStdWString();
        AttachConsole(ATTACH_PARENT_PROCESS);
        const HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                           OPEN_EXISTING, 0, nullptr);
        if (!WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), nullptr, nullptr))
            MessageBoxW(nullptr, wide.c_str(), L"BitQueens", MB_OK);
        CloseHandle(console);
        return;
    }
#endif
    QTextStream(stream) << text;
}

/// Without its dashes, as Qt has it.
QString qtNameOf(const std::string& option) {
    return QString::fromStdString(option.substr(2));
}

/// The place of the value among the option's choices, or nothing if the option is absent. Throws a
/// Refusal for any other value.
std::optional<int> choiceOf(const QCommandLineParser& parser, const QString& name) {
    if (!parser.isSet(name)) return std::nullopt;
    QStringList choices;
    for (const Option& option : windowOptions()) {
        if (qtNameOf(option.name) != name) continue;
        for (const std::string& choice : option.value.choices)
            choices << QString::fromStdString(choice);
    }
    const QString value = parser.value(name);
    if (choices.contains(value)) return static_cast<int>(choices.indexOf(value));
    throw Refusal{Tr::tr("--%1 must be one of %2, not “%3”.").arg(name, choices.join(", "), value)};
}

void describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(Tr::tr("Shows the bitmask N-Queens search step by step."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("BOARD",
                                 Tr::tr("A size from 1 to 64, a range such as 4..8, a board file, "
                                        "a folder, a lesson file or a program."),
                                 "[BOARD...]");
    for (const Option& option : windowOptions()) {
        parser.addOption({qtNameOf(option.name), QString::fromStdString(option.help),
                          QString::fromStdString(option.value.name)});
    }
}

/// The help and the errors are in that language, so it is looked for first.
QString askedLanguage() {
    QCommandLineParser parser;
    describe(parser);
    parser.parse(QCoreApplication::arguments());
    return parser.value("lang");
}

}  // namespace

bool needsNoWindow(std::span<char* const> arguments) {
    QStringList names = {"-h", "-?", "--help", "--help-all", "-v", "--version"};
    for (const Option& option : windowOptions()) {
        if (option.name == "--export" || option.rules.needs == "--export")
            names << QString::fromStdString(option.name);
    }
    return std::ranges::any_of(arguments, [&](const char* argument) {
        return names.contains(QString::fromLocal8Bit(argument).section('=', 0, 0));
    });
}

void readCommandLine(QCommandLineParser& parser, const QString& language) {
    const QString asked = askedLanguage();
    useLanguage(languages().contains(asked) ? asked : language);
    describe(parser);
    if (!parser.parse(QCoreApplication::arguments()))
        throw Refusal{Tr::tr("%1 See bitqueens --help.").arg(parser.errorText())};
    if (parser.isSet("version") || parser.isSet("help")) {
        const QString version = "bitqueens " + QCoreApplication::applicationVersion() + '\n';
        print(stdout, parser.isSet("version") ? version : parser.helpText());
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw Refusal{Tr::tr("Cannot write to standard output.")};
        throw Answered{};
    }
    parser.process(QCoreApplication::arguments());
    choiceOf(parser, "lang");
    for (const Option& option : windowOptions()) {
        const QString name = qtNameOf(option.name);
        if (option.rules.needs == "--export" && parser.isSet(name) && !parser.isSet("export"))
            throw Refusal{Tr::tr("--%1 needs --export FILE.").arg(name)};
    }
}

void tell(const QString& message) {
    print(stderr, "bitqueens: " + message + '\n');
}

namespace {

constexpr double kAnnouncedHeatSeconds = 5;
constexpr double kLongestHeatSeconds = 600;

template <class Value>
Value valueOrThrow(OrRefusal<Value> result) {
    if (const auto* refusal = std::get_if<QString>(&result)) throw Refusal{*refusal};
    return std::get<Value>(std::move(result));
}

std::optional<Count> numberOf(const QCommandLineParser& parser, const QString& option, Count most) {
    if (!parser.isSet(option)) return std::nullopt;
    const Count number = parser.value(option).toULongLong();
    if (number >= 1 && number <= most) return number;
    throw Refusal{Tr::tr("--%1 must be a whole number from 1 to %2, not “%3”.")
                      .arg(option, countText(std::min(most, kFarthestCall)), parser.value(option))};
}

Board boardOf(const QCommandLineParser& parser, const std::atomic<bool>& stop) {
    const QString name = parser.positionalArguments().value(0);
    const std::string text = name.toStdString();
    const std::optional<SizeRange> sizes = parseSizes(text);
    if (parser.positionalArguments().size() != 1 || (sizes && sizes->first != sizes->last) ||
        QFileInfo(name).isDir())
        throw Refusal{Tr::tr("--export needs one board: a size from 1 to 64, or a board file.")};
    ReadOptions options;
    if (parser.isSet("blocked-char"))
        options.blockedCharacters = parser.value("blocked-char").toStdString();
    if (parser.isSet("queen-char"))
        options.queenCharacters = parser.value("queen-char").toStdString();
    if (const auto choice = choiceOf(parser, "read-as"))
        options.readAs = static_cast<ReadAs>(*choice);

    const LoadedBoards loaded = loadBoards({&text, 1}, options, std::cin);
    if (!loaded.problems.empty()) throw Refusal{toQString(loaded.problems.front())};
    const NamedBoard& first = loaded.boards.front();
    if (loaded.boards.size() > 1) {
        tell(Tr::tr("“%1” holds %2 boards. The picture is of the first.")
                 .arg(name, countText(loaded.boards.size())));
    }
    if (first.otherReading && findSolution(first.board, &stop).outcome == Solved::Outcome::None)
        tell(sentence(noteOnNoSolution(first.board, first.otherReading)));
    return first.board;
}

void checkHeatTime(const Board& board) {
    const double seconds = expectedHeatSeconds(board);
    if (seconds <= kAnnouncedHeatSeconds) return;
    const QString forecast =
        Tr::tr("Expected time for this heat map: %1.").arg(durationText(seconds));
    if (seconds > kLongestHeatSeconds) {
        throw Refusal{forecast + ' ' +
                      Tr::tr("The limit is %1: block more squares, or take a smaller board.")
                          .arg(durationText(kLongestHeatSeconds))};
    }
    tell(forecast);
}

PictureOrder orderOf(const QCommandLineParser& parser, PictureFormat format,
                     const std::atomic<bool>& stop) {
    const auto view = static_cast<PictureView>(choiceOf(parser, "view").value_or(0));
    const auto bit0 = static_cast<BitOrder>(choiceOf(parser, "bit0").value_or(0));
    const Count call = numberOf(parser, "call", std::numeric_limits<Count>::max()).value_or(1);
    AnimationRange stretch{numberOf(parser, "length", kLongestStretch)};
    const auto step = choiceOf(parser, "step");
    if (step) stretch.stepSize = static_cast<StepSize>(*step);
    const bool animated = view == PictureView::Search && format == PictureFormat::Gif;
    if (!animated && (step || stretch.calls))
        throw Refusal{Tr::tr("--length and --step are for a .gif of the search.")};

    const Board board = boardOf(parser, stop);
    const Moment moment = valueOrThrow(
        reachCall({std::make_shared<TaughtExecution>(board, Rules{bit0})}, call, stop));
    PictureOrder order{{view, board, moment, stretch.stepSize}, format};
    if (animated) order.moments = valueOrThrow(momentsOf(moment, stretch, stop));
    if (view == PictureView::Heat) checkHeatTime(board);
    return order;
}

}  // namespace

void exportPicture(const QCommandLineParser& parser, const std::atomic<bool>& stop) {
    const QString file = parser.value("export");
    const QString failure = Tr::tr("Cannot save “%1”.").arg(file) + ' ';
    const std::optional<PictureFormat> format = pictureFormatOf(file);
    if (!format) throw Refusal{failure + Tr::tr("The name must end in .png, .svg, .pdf or .gif.")};
    const std::error_code error =
        writePicture(orderOf(parser, *format, stop), file.toStdU16String(), {stop});
    if (!error) return;
    throw Refusal{failure + (stop ? Tr::tr("Stopped before it was done.") : describeError(error))};
}

}  // namespace bitqueens
