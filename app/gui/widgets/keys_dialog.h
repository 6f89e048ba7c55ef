#pragma once

#include <QDialog>

namespace bitqueens {

/// What the mouse does, and the keys of each of the window's menus. It deletes itself.
class KeysDialog : public QDialog {
public:
    explicit KeysDialog(QWidget* window);
};

}  // namespace bitqueens
