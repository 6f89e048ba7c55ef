#pragma once

#include "gui/modes/mode.h"

namespace bitqueens {

/// Any bit trick, worked out: the user's own, one from the gallery, or a challenge.
class Bits : public Mode {
public:
    /// A group of the gallery and a trick in it. Progress is stored by these, so add only at ends.
    using Entry = std::pair<int, int>;
    static constexpr Entry kOwnTrick{-1, 0};

    Bits(Workspace& workspace, Preferences& preferences);

    std::optional<Commands::Spec> tab() const override;
    void enter() override;
    void leave() override;
    /// Past either end of a trick, a clicker goes on to its neighbour.
    void next() override;
    void previous() override;
    Guide guide(const Theme& theme) override;
    void addToPicture(Picture& picture) const override;
    QWidget* makeSidebar(Appearance& appearance) override;
    QWidget* makeBarControl() override;

    /// Each group is a lesson, whose scenes are tricks.
    static const std::vector<Lesson>& gallery();
    static const LessonScene& sceneOf(Entry entry);
    /// With what was typed there before, and unless told otherwise before its first operator.
    void open(Entry entry, const Position& place = {});
    Entry entry() const { return entry_; }
    bool isSolved(Entry entry) const { return progress_.marks.contains(entry); }

private:
    const LessonScene& scene() const { return sceneOf(entry_); }
    void openNeighbour(int by, const Position& place);
    void changeProgress(const std::function<void(CourseProgress&)>& change);

    Preferences& preferences_;
    CourseProgress progress_;
    Entry entry_ = kOwnTrick;
    /// The one that the user chose, which holds for every trick that has none stored.
    std::optional<int> width_;
    /// While this mode is current, the search waits here; otherwise, the trick does.
    LessonScene waiting_;
    Position waitingPlace_;
    bool current_ = false;
    bool presenting_ = false;
};

}  // namespace bitqueens
