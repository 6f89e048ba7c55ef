#pragma once

#include <QWidget>

#include "board_source.h"
#include "count_export.h"

namespace bitqueens {

/// Asks for a folder, and deals `items`, one for each of `boards`, into a NAME.out there for each
/// file. Empty if that is cancelled, or refused with a message.
std::vector<CountExport::Table> askForAnswerFiles(QWidget* parent,
                                                  const std::vector<SourceBoard>& boards,
                                                  const std::vector<CountExport::Item>& items);

}  // namespace bitqueens
