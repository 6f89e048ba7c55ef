#pragma once

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <array>
#include <string>

#include "gui/common/theme.h"

namespace bitqueens::bench {

/// A window with no display and none of the user's settings.
class Offscreen {
public:
    Offscreen() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
        Theme::loadFonts();
    }

private:
    std::string program_ = "bitqueens-bench";
    std::string platform_ = "-platform";
    std::string offscreen_ = "offscreen";
    std::array<char*, 3> argv_ = {program_.data(), platform_.data(), offscreen_.data()};
    int argc_ = 3;
    QApplication application_{argc_, argv_.data()};
    QTemporaryDir settings_;
};

}  // namespace bitqueens::bench
