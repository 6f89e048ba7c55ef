#pragma once

#include <bitqueens/board_file.h>

#include <system_error>

#include "job.h"

namespace bitqueens {

/// Reads a board file in the background, since a file may be large or on a slow drive.
class BoardLoader : public QObject {
    Q_OBJECT

public:
    void load(const QString& file);

signals:
    /// The file's first board, and how many it holds.
    void loaded(const QString& file, const bitqueens::Board& board, int boardCount);
    void unreadable(const QString& file, std::error_code error);
    void malformed(const QString& file, const bitqueens::ReadError& error);

private:
    Job job_;
};

}  // namespace bitqueens
