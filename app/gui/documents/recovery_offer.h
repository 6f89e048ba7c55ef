#pragma once

#include "saver.h"

namespace bitqueens {

/// Offers the unsaved work of programs that did not end properly: a board and a lesson at a time,
/// which is what a window holds. Returns whether there is any.
bool offerRecovery(Documents& documents, Saver& saver);

}  // namespace bitqueens
