#include <QApplication>
#include <algorithm>
#include <array>
#include <csignal>

#include "gui/common/text.h"
#include "gui/export/command_line.h"
#include "gui/shell/main_window.h"

namespace {

using namespace bitqueens;

constexpr int kBadUse = 2;
constexpr int kInterrupted = 130;

std::atomic<bool> interrupted = false;
std::atomic<int> caughtSignal = 0;

/// The export then ends by itself, and leaves no half-written file. A second signal does not wait.
void onSignal(int signal) {
    caughtSignal = signal;
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

/// A shell leaves a loop only if the program dies by the signal.
int endAsInterrupted() {
#ifndef Q_OS_WIN
    std::raise(caughtSignal);
#endif
    return kInterrupted;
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

/// Qt would abort, with advice to install the program again.
bool lacksDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return false;
#else
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#endif
}

int refuseWindow() {
    QCommandLineParser parser;
    readCommandLine(parser, {});
    throw Refusal{
        Tr::tr("There is no display for the window. --export and bitqueens-cli need none.")};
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
    return interrupted ? endAsInterrupted() : 0;
}

int runWindow() {
    Session session;
    QCommandLineParser parser;
    readCommandLine(parser, session.preferences.language());
    MainWindow window(session);
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
    const bool windowless = needsNoWindow({argv, argv + argc});
    const bool displayless = lacksDisplay();
    if (windowless || displayless) doWithoutDisplay();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bitqueens");
    QApplication::setApplicationName("bitqueens");
    QApplication::setApplicationVersion(BITQUEENS_VERSION);
    QApplication::setDesktopFileName("org.bitqueens.bitqueens");
    Theme::loadFonts();
    try {
        if (windowless) return runExport();
        return displayless ? refuseWindow() : runWindow();
    } catch (const Answered&) {
        return 0;
    } catch (const Refusal& refusal) {
        tell(refusal.message);
        return interrupted ? endAsInterrupted() : kBadUse;
    }
}
