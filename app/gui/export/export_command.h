#pragma once

#include <QCommandLineParser>
#include <atomic>

namespace bitqueens {

/// Writes the picture that --export asks for. It touches no settings. Throws a Refusal, also when
/// it is stopped.
void exportPicture(const QCommandLineParser& parser, const std::atomic<bool>& stop);

}  // namespace bitqueens
