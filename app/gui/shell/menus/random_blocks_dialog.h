#pragma once

#include <QDialog>

#include "document.h"

namespace bitqueens {

/// Asks for a share and a seed, and replaces the board with one blocked at random. Deletes itself.
class RandomBlocksDialog : public QDialog {
public:
    RandomBlocksDialog(Document& document, QWidget* parent);
};

}  // namespace bitqueens
