#pragma once

#include <QLockFile>
#include <memory>
#include <vector>

#include "gui/documents/content.h"

namespace bitqueens {

/// A copy of unsaved work, in a file of its own. The file is locked for as long as its program
/// runs, so one that can be locked was left behind.
class Recovery {
public:
    Recovery();
    explicit Recovery(const QString& file);
    /// Newest first. No other window can take them while they are held.
    static std::vector<std::shared_ptr<Recovery>> leftBehind();

    /// Returns whether it could be written.
    bool keep(const DocumentState& work);
    void drop();
    /// Nothing if the file is damaged, or a later version's.
    std::optional<DocumentState> read() const;
    QDateTime time() const;

private:
    QString file_;
    QLockFile lock_;
};

}  // namespace bitqueens
