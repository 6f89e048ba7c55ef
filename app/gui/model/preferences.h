#pragma once

#include <bitqueens/search.h>

#include <QObject>
#include <QSettings>
#include <QStringList>

namespace bitqueens {

enum class ColorScheme { System, Light, Dark };

/// What is remembered between runs and is not undone. Keys and values are a stored format: add to
/// them, but change none.
class Preferences : public QObject {
    Q_OBJECT

public:
    BitOrder bitOrder() const;
    void setBitOrder(BitOrder bit0);
    ColorScheme colorScheme() const;
    void setColorScheme(ColorScheme scheme);
    StepSize stepSize() const;
    void setStepSize(StepSize size);
    int speed() const;
    void setSpeed(int speed);
    QStringList recentFiles() const;
    void addRecentFile(const QString& file);
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

signals:
    void changed();

private:
    void store(const char* key, const QVariant& value);

    QSettings settings_;
};

}  // namespace bitqueens
