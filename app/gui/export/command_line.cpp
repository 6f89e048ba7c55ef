#include "command_line.h"

#include <algorithm>
#include <cstdio>

#include "console.h"
#include "language.h"
#include "tr.h"

namespace bitqueens {
namespace {

QList<QCommandLineOption> exportOptions() {
    return {
        {"export", Tr::tr("Writes a .png, .svg, .pdf or .gif and exits. It needs no display."),
         "FILE"},
        {"view", Tr::tr("What the picture shows: search (the default), board or heat."), "VIEW"},
        {"call", Tr::tr("The call that is shown, or at which a GIF starts, from 1."), "K"},
        {"length", Tr::tr("How many calls a GIF shows. Without it: towards the next solution."),
         "CALLS"},
        {"step", Tr::tr("A GIF’s step: operator, line, queen (the default) or solution."), "STEP"},
        {"bit0", Tr::tr("The side of bit 0 in the picture: right (the default) or left."), "SIDE"},
        {"blocked-char", Tr::tr("The characters that mean blocked in the exported board’s file."),
         "CHARS"},
        {"queen-char", Tr::tr("The characters that mean a pinned queen in that file."), "CHARS"},
        {"read-as",
         Tr::tr("Settles a file that can be read in two ways: boards, cases, holes-0, holes-1 or "
                "columns."),
         "READING"}};
}

void describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(Tr::tr("Shows the bitmask N-Queens search step by step."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "BOARD",
        Tr::tr(
            "A size from 1 to 64, a range such as 4..8, a board file, a folder or a lesson file."),
        "[BOARD...]");
    parser.addOption({"lang", Tr::tr("The language of the window."), languages().join('|')});
    parser.addOptions(exportOptions());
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
    for (const QCommandLineOption& option : exportOptions()) names << "--" + option.names().first();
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
    choiceOf(parser, "lang", languages());
    for (const QCommandLineOption& option : exportOptions()) {
        if (parser.isSet(option) && !parser.isSet("export"))
            throw Refusal{Tr::tr("--%1 needs --export FILE.").arg(option.names().first())};
    }
}

std::optional<int> choiceOf(const QCommandLineParser& parser, const QString& option,
                            const QStringList& choices) {
    if (!parser.isSet(option)) return std::nullopt;
    const QString value = parser.value(option);
    if (choices.contains(value)) return static_cast<int>(choices.indexOf(value));
    throw Refusal{
        Tr::tr("--%1 must be one of %2, not “%3”.").arg(option, choices.join(", "), value)};
}

void tell(const QString& message) {
    print(stderr, "bitqueens: " + message + '\n');
}

}  // namespace bitqueens
