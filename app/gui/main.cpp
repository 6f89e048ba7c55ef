#include <QApplication>
#include <csignal>

#include "command_line.h"
#include "export_command.h"
#include "main_window.h"

namespace {

using namespace bitqueens;

constexpr int kBadUse = 2;
constexpr int kInterrupted = 130;

std::atomic<bool> interrupted = false;

/// The export then ends by itself, and leaves no half-written file. A second signal does not wait.
void onSignal(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

/// Windows and macOS always have a display, and their fonts come with it.
void doWithoutDisplay() {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Away from a desktop, Qt warns of a missing runtime folder, which an export does not use.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("QStandardPaths:")) tell(message);
    });
#endif
}

int runExport() {
    QCommandLineParser parser;
    readCommandLine(parser, {});
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
#ifdef SIGXFSZ
    // A limit on file size then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    exportPicture(parser, interrupted);
    return 0;
}

int runWindow() {
    Session session;
    QCommandLineParser parser;
    readCommandLine(parser, session.preferences.language());
    MainWindow window(session);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openArgument(parser.positionalArguments().first());
    return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
    const bool windowless = needsNoWindow({argv, argv + argc});
    if (windowless) doWithoutDisplay();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bitqueens");
    QApplication::setApplicationName("bitqueens");
    QApplication::setApplicationVersion(BITQUEENS_VERSION);
    try {
        return windowless ? runExport() : runWindow();
    } catch (const Refusal& refusal) {
        tell(refusal.message);
        return interrupted ? kInterrupted : kBadUse;
    }
}
