#pragma once

#include "dialogs.h"
#include "file_chooser.h"

namespace bitqueens {

/// Saving a document of either kind, with its questions. Each function calls `then` only if the
/// user has not backed out, and nothing has failed.
class Saver {
public:
    Saver(Documents& documents, Preferences& preferences, QWidget& window);

    void save(
        Document& document, const Then& then = [] {});
    void saveAs(
        Document& document, const Then& then = [] {});
    /// If it has unsaved work, asks whether to save that.
    void offerToSave(Document& document, const Then& then);
    /// The same, before another board or lesson takes its place. A lock is asked about first.
    void beforeReplacing(Document& document, const Then& then);

    QWidget* dialogParent() const { return &window_; }

    FileChooser chooser;

private:
    void saveTo(Document& document, const File& file, const Then& then);
    void write(Document& document, const File& file, const Then& then);

    Documents& documents_;
    Preferences& preferences_;
    QWidget& window_;
};

}  // namespace bitqueens
