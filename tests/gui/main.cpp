#include <gtest/gtest.h>

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include "gui/common/theme.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The user's own settings and unsaved work are neither read nor written. Tests run side by
    // side, so each program has a name of its own.
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.path()));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bitqueens-tests");
    QApplication::setApplicationName(QFileInfo(settings.path()).fileName());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    bitqueens::Theme::loadFonts();
    return RUN_ALL_TESTS();
}
