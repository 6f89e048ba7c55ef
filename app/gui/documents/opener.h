#pragma once

#include "gui/documents/saver.h"

class QMimeData;

namespace bitqueens {

/// Reads what is opened, dropped or pasted, and hands it to the document of its kind. If anything
/// is bad there is a message, and the documents stay as they are.
class Opener : public QObject {
    Q_OBJECT
public:
    /// Is offered the files first, and says whether it took them.
    using ProgramOpener = std::function<bool(std::vector<File>)>;

    Opener(Documents& documents, Preferences& preferences, Saver& saver, ProgramOpener programs)
        : documents_(documents),
          preferences_(preferences),
          saver_(saver),
          openPrograms_(std::move(programs)) {}

    void chooseAndOpen(bool lessonsFirst = false);
    void chooseAndOpenFolder();
    /// Sizes and ranges of sizes, or else files and folders.
    void openArguments(const QStringList& arguments);
    void open(const QStringList& paths);
    /// Dropped or pasted: files, or text.
    void open(const QMimeData& data);
    void open(const Board& board);
    /// Reads what was last opened again, with those files read in their other way.
    void reopenWith(const Readings& readings);
    /// Puts one board of the list in the document.
    void openListed(std::size_t index);

signals:
    void lessonOpened();

private:
    using Contents = std::shared_ptr<SourceContents>;

    void read(const Source& source);
    void confirmReplacing(const Source& source, const Contents& contents);
    void take(const Source& source, SourceContents& contents);
    void refuse(const Source& source, const std::vector<SourceProblem>& problems);
    void askHowToRead(const Source& source, const std::vector<SourceProblem>& problems,
                      const SourceProblem& first);
    /// Whether the board has no file and is still in the list, so that leaving it loses nothing.
    bool holdsListed() const;

    Documents& documents_;
    Preferences& preferences_;
    Saver& saver_;
    ProgramOpener openPrograms_;
    Job job_;
};

}  // namespace bitqueens
