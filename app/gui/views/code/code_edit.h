#pragma once

#include <QPlainTextEdit>

#include "gui/common/theme.h"

namespace bitqueens {

/// A text box for code, which every key reaches as it is printed on the keyboard.
class CodeEdit : public QPlainTextEdit {
public:
    explicit CodeEdit(QWidget* parent);
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    void setType(const Theme& theme, int pixels);
    /// How a slip is marked.
    static QTextCharFormat errorFormat(const Theme& theme);
    void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace bitqueens
