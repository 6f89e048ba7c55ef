#pragma once

#include <QDialog>

#include "appearance.h"
#include "race.h"

namespace bitqueens {

/// "Why bits?": races four counters on a board, from the moment it is made. It deletes itself.
class RaceDialog : public QDialog {
public:
    RaceDialog(const Board& board, Appearance& appearance, QWidget* parent);

private:
    Race race_;
};

}  // namespace bitqueens
