#pragma once

#include "commands.h"
#include "presets.h"

namespace bitqueens {

/// The preset as an item of a menu.
Commands::Spec commandFor(Preset preset);

}  // namespace bitqueens
