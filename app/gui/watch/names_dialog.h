#pragma once

#include <QDialog>

#include "preferences.h"

class QLineEdit;

namespace bitqueens {

/// Lets a teacher give each variable, and the function, the name that their handout has. It deletes
/// itself.
class NamesDialog : public QDialog {
public:
    NamesDialog(Preferences& preferences, QWidget* parent);

private:
    Renamings typed() const;
    /// Empty if every name will do.
    QString problem() const;

    std::map<std::string, QLineEdit*> fields_;
};

}  // namespace bitqueens
