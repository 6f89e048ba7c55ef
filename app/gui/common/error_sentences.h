// The messages that the window shares with the command line, as it shows them.
#pragma once

#include "course/lesson_file.h"
#include "gui/common/text.h"
#include "io/board_sentences.h"

namespace bitqueens {

inline QString capitalised(const std::string& message) {
    const QString text = toQString(message);
    return text.left(1).toUpper() + text.mid(1);
}

inline QString sentence(const std::string& message) {
    const QString text = capitalised(message);
    return text.endsWith('.') || text.endsWith(u'。') ? text : Tr::tr("%1.").arg(text);
}

/// For a ReadError or a LessonError.
template <class Error>
QString describeError(const Error& error) {
    return sentence(messageOf(error));
}

inline QString describeError(std::error_code error) {
    // What we leave to the system comes in its own encoding.
    const std::string message = messageOf(error);
    return sentence(message == error.message() ? QString::fromLocal8Bit(message).toStdString()
                                               : message);
}

}  // namespace bitqueens
