#pragma once

#include <QDialog>

#include "board_files.h"

namespace bitqueens {

/// The opened boards with their sizes and counts, beside the window. It deletes itself.
class BoardTable : public QDialog {
public:
    static constexpr const char* kName = "boardTable";

    BoardTable(Session& session, BoardFiles& files, QWidget* parent);
};

}  // namespace bitqueens
