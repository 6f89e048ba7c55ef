#pragma once

#include "gui/common/job.h"
#include "gui/common/prose.h"
#include "gui/state/view_state.h"

namespace bitqueens {

/// A program as it is being typed, and the verdict on it. Each change is judged in the background.
/// While the texts make no sense, all that is known stays that of the last program that did.
class Draft : public QObject {
    Q_OBJECT
public:
    struct Judged {
        SearchProgram program;
        Verdict verdict;
        /// Null if the program is right.
        std::shared_ptr<const Comparison> comparison;

        static Judged of(const SearchProgram& program, const Board& board, BitOrder bit0,
                         const CodeBoxes& editable);
        /// On the smallest board that it fails on. Nothing if it is right.
        std::optional<ViewState> atMistake() const;
    };

    /// Of the open boards from 1×1 on. Nothing where the program had to be stopped.
    using Counts = std::vector<std::optional<Count>>;

    /// Forgets the program before. Only the `editable` boxes can be typed in, or be blamed.
    void start(const BoxTexts& texts, const CodeBoxes& editable = everyBox());
    void setText(CodeBox box, const std::string& text);
    /// The board that the program is meant for. With a closed square, it must heed blocks.
    void setBoard(const Board& board, BitOrder bit0);
    /// Where the keyboard is, which decides what is said first.
    void setCurrentBox(CodeBox box);

    const BoxTexts& texts() const { return texts_; }
    const CodeBoxes& editable() const { return editable_; }
    const BoxErrors& errors() const { return errors_; }
    /// The box whose error matters most now. Nothing if the texts are a program.
    std::optional<CodeBox> boxInError() const;
    const std::optional<SearchProgram>& program() const { return program_; }

    const std::optional<Judged>& judged() const { return judged_; }
    /// Whether the verdict is on the texts as they stand.
    bool isJudged() const { return !waiting_ && judged_ && !boxInError(); }
    bool isRight() const { return isJudged() && !judged_->comparison; }
    /// As far as they are known yet.
    const Counts& counts() const { return counts_; }

    /// The program on the board that it is meant for.
    ViewState onOwnBoard() const { return {board_, {bit0_}, program_}; }
    /// On the smallest board that it fails on, if it is wrong.
    ViewState atMistake() const;

signals:
    /// Anything above.
    void changed();
    void started();
    void edited(bitqueens::CodeBox box);
    void verdictCame();

private:
    void read();
    void judgeAnew();
    /// On the job's thread.
    void countSmallBoards(const Job::Run& run, const SearchProgram& program, BitOrder bit0);

    BoxTexts texts_;
    CodeBoxes editable_;
    BoxErrors errors_;
    CodeBox current_ = CodeBox::All;
    Board board_;
    BitOrder bit0_ = BitOrder::Right;
    std::optional<SearchProgram> program_;
    std::optional<Judged> judged_;
    bool waiting_ = false;
    Counts counts_;
    Job job_;
};

/// What is to be said of a draft now: its slip, its mistake, or that it is right. Empty until its
/// first verdict.
Prose draftProse(const Draft& draft, const Theme& theme);

}  // namespace bitqueens
