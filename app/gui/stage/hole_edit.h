#pragma once

#include <QPlainTextEdit>

#include "draft.h"
#include "theme.h"

namespace bitqueens {

/// The text of one hole, with its masks in colour and its error underlined. It is no QLineEdit,
/// which can colour its text only by posing as the input method.
class HoleEdit : public QPlainTextEdit {
public:
    HoleEdit(Draft& draft, Hole hole, QWidget* parent);

    void setLook(const Theme& theme, int pixels);
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    class Colors;

    Draft& draft_;
    Hole hole_;
    Colors* colors_;
};

}  // namespace bitqueens
