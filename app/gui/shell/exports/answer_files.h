#pragma once

#include <QWidget>

#include "documents.h"
#include "export_order.h"

namespace bitqueens {

/// Deals `items`, one for each opened board, into a NAME.out in `folder` for each file. A clash of
/// names is refused with a message, and the user is asked before any file is replaced.
void dealIntoAnswerFiles(QWidget* parent, const Documents& documents, const File& folder,
                         const std::vector<ExportItem>& items,
                         const std::function<void(std::vector<ExportOrder>)>& then);

}  // namespace bitqueens
