#pragma once

#include <QString>
#include <cstdio>

namespace bitqueens {

/// Writes to `stdout` or `stderr`. On Windows, where a program with a window has neither unless
/// they are redirected, it writes to the prompt that started the program, or else shows a message.
void print(std::FILE* stream, const QString& text);

}  // namespace bitqueens
