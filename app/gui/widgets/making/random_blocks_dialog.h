#pragma once

#include <QDialog>

#include "session.h"

namespace bitqueens {

/// Asks for a share and a seed, and replaces the board with one blocked at random. Deletes itself.
class RandomBlocksDialog : public QDialog {
public:
    RandomBlocksDialog(Session& session, QWidget* parent);
};

}  // namespace bitqueens
