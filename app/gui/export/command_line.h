#pragma once

#include <QCommandLineParser>
#include <atomic>
#include <span>

namespace bitqueens {

/// What keeps the program from doing as it was told, in words for standard error.
struct Refusal {
    QString message;
};

/// The help or the version has been printed, and there is nothing more to do.
struct Answered {};

/// Whether the arguments ask for a picture, the help or the version. It has to be known before
/// there is an application, which would look for a display.
bool needsNoWindow(std::span<char* const> arguments);

/// Switches to the language of --lang or else to `language`, and then reads the arguments. Throws
/// a Refusal, or Answered.
void readCommandLine(QCommandLineParser& parser, const QString& language);

/// A line on standard error.
void tell(const QString& message);

/// Writes the picture that --export asks for. It touches no settings. Throws a Refusal, also when
/// it is stopped.
void exportPicture(const QCommandLineParser& parser, const std::atomic<bool>& stop);

}  // namespace bitqueens
