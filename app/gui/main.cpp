#include <QApplication>
#include <QCommandLineParser>

#include "main_window.h"
#include "tr.h"

int main(int argc, char** argv) {
    using namespace bitqueens;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bitqueens");
    QApplication::setApplicationName("bitqueens");
    QApplication::setApplicationVersion(BITQUEENS_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Shows the bitmask N-Queens search step by step."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("BOARD", Tr::tr("A size from 1 to 64, or a board file."),
                                 "[BOARD]");
    parser.process(application);

    Session session;
    MainWindow window(session);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openArgument(parser.positionalArguments().first());
    return QApplication::exec();
}
