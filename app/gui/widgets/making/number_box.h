#pragma once

#include <QSpinBox>

namespace bitqueens {

inline constexpr int kLargestTypedSeed = 999'999;

/// Typing counts only once it is finished, so "12" is never taken for 1 first.
inline QSpinBox* numberBox(const char* name, const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(QString(label).remove('&'));
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

}  // namespace bitqueens
