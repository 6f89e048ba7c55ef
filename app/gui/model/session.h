#pragma once

#include "document.h"
#include "live_count.h"
#include "playback.h"
#include "preferences.h"

namespace bitqueens {

/// The models of one window, wired to each other.
class Session : public QObject {
public:
    Session();

    Preferences preferences;
    Playback playback;
    LiveCount count;
    Document document;

private:
    Rules rules() const;
};

}  // namespace bitqueens
