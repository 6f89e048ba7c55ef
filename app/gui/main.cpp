#include <QApplication>
#include <QCommandLineParser>

#include "language.h"
#include "main_window.h"
#include "tr.h"

int main(int argc, char** argv) {
    using namespace bitqueens;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bitqueens");
    QApplication::setApplicationName("bitqueens");
    QApplication::setApplicationVersion(BITQUEENS_VERSION);

    Session session;
    useLanguage(session.preferences.language());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Shows the bitmask N-Queens search step by step."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "BOARD", Tr::tr("A size from 1 to 64, a board file or a lesson file."), "[BOARD]");
    const QCommandLineOption language("lang", Tr::tr("The language of the window."),
                                      languages().join('|'));
    parser.addOption(language);
    parser.process(application);
    if (parser.isSet(language)) {
        if (!languages().contains(parser.value(language))) {
            qCritical().noquote()
                << Tr::tr("--lang must be en or zh_CN, not “%1”.").arg(parser.value(language));
            return 2;
        }
        useLanguage(parser.value(language));
    }

    MainWindow window(session);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openArgument(parser.positionalArguments().first());
    return QApplication::exec();
}
