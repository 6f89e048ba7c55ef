// A memory stick takes seconds to answer, and a dead network share never does. So the window's
// thread leaves the user's files to another.
#pragma once

#include <atomic>
#include <future>

#include "gui/common/dialogs.h"

namespace bitqueens {

/// On a thread of its own, which may block for ever. For the window's thread to call.
void runUnwaited(Callback work, std::shared_ptr<std::atomic<bool>> stop = nullptr);
/// Before quitting: sets each `stop`, and gives the work a moment to delete its unfinished files.
void endUnwaited();

/// Calls `then` once `isDone`, which waits for at most the time that it is given.
void awaitAnswer(QWidget* parent, const File& file,
                 const std::function<bool(std::chrono::milliseconds)>& isDone, const Callback& then,
                 const Callback& givenUp);

/// Gives the result of `work` to `then`: at once if that comes in a moment, and otherwise from
/// behind a message that keeps the window from being edited. The user may give up there, and
/// `work` then runs on unheeded, so it may use only its own copies.
template <class Work, class Then>
void awaitDrive(QWidget* parent, const File& file, Work work, Then then,
                const Callback& givenUp = {}) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    const auto result = task->get_future().share();
    runUnwaited([task] { (*task)(); });
    awaitAnswer(
        parent, file,
        [result](auto time) { return result.wait_for(time) == std::future_status::ready; },
        [result, then] { then(result.get()); }, givenUp);
}

}  // namespace bitqueens
