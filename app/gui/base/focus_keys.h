#pragma once

#include <QObject>

namespace bitqueens {

/// Space and the arrows drive the search from anywhere in the window. A control that was reached
/// with Tab needs them for itself, so this gives them back to it, until Escape or a click.
class FocusKeys : public QObject {
public:
    /// `home` holds the focus while no control does.
    explicit FocusKeys(QWidget* home);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* home_;
};

}  // namespace bitqueens
