#pragma once

#include <bitqueens/board.h>

#include <functional>

namespace bitqueens::check {

/// Cuts rows and columns off a failing board, then blocks squares, for as long as it still fails.
/// The result is the last board for which `fails` said yes: no one more square of it can be
/// blocked.
void shrink(Board board, const std::function<bool(const Board&)>& fails);

}  // namespace bitqueens::check
