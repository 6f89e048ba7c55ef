#pragma once

#include <bitqueens/board.h>

#include <QString>

namespace bitqueens {

/// The board of resources/boards/NAME.in. Throws if there is none.
Board exampleBoard(const QString& name);

}  // namespace bitqueens
