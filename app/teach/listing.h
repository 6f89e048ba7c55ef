#pragma once

#include <bitqueens/search.h>

#include <array>
#include <map>
#include <string>
#include <vector>

namespace bitqueens {

/// Some characters of one line of a listing.
struct Span {
    int line = 0;
    int start = 0;
    int length = 0;
};

/// The program as it is shown, and the part of it that each instruction of the search runs.
struct Listing {
    std::vector<std::string> lines;
    std::map<Instruction, Span> spans;

    std::string textOf(Instruction instruction) const;
};

/// `Contest` is C++ as Chinese contest articles write it. Its recursive call has `+` for `|`, which
/// is the same there: p is a free square, so no mask holds its bit and nothing carries.
enum class ListingStyle { Cpp, Python, Contest };

inline constexpr std::array kListingStyles = {ListingStyle::Cpp, ListingStyle::Python,
                                              ListingStyle::Contest};
inline constexpr std::array kListedFaults = {Fault::None, Fault::NoShifts, Fault::NoRd,
                                             Fault::NoBrackets, Fault::SwappedShifts};

/// It has a span for every instruction that the search runs with that fault.
const Listing& listingOf(ListingStyle style = ListingStyle::Cpp, Fault fault = Fault::None);

}  // namespace bitqueens
