#pragma once

#include <QDialog>

#include "opener.h"

namespace bitqueens {

/// The opened boards with their sizes and counts, beside the window. It deletes itself.
class BoardTable : public QDialog {
public:
    static constexpr const char* kName = "boardTable";

    BoardTable(Documents& documents, Opener& opener, QWidget* parent);
};

}  // namespace bitqueens
