#pragma once

#include "gui/common/dialogs.h"
#include "gui/documents/file_chooser.h"

namespace bitqueens {

/// Saving a document of either kind, with its questions. Each function calls `then` only if the
/// user has not backed out, and nothing has failed.
class Saver {
public:
    Saver(Documents& documents, Preferences& preferences, QWidget& window);

    void save(Document& document, const Callback& then = {});
    void saveAs(Document& document, const Callback& then = {});
    /// If it has unsaved work, asks whether to save that.
    void offerToSave(Document& document, const Callback& then);
    /// The same, before another board or lesson takes its place. A lock is asked about first.
    void beforeReplacing(Document& document, const Callback& then);

    QWidget* dialogParent() const { return &window_; }

    FileChooser chooser;

private:
    /// Reads its file again. `then` is told whether another program has changed that, which has to
    /// be assumed if the drive does not answer.
    void reread(Document& document, const std::function<void(bool)>& then) const;
    void saveTo(Document& document, const File& file, const Callback& then);
    void write(Document& document, const File& file, const Callback& then);

    Documents& documents_;
    Preferences& preferences_;
    QWidget& window_;
};

/// Offers the unsaved work of programs that did not end properly: a board and a lesson at a time,
/// which is what a window holds. Returns whether there is any.
bool offerRecovery(Documents& documents, Saver& saver);

}  // namespace bitqueens
