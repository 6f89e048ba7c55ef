#include <algorithm>

#include "board_io/forms.h"
#include "board_io/lines.h"

namespace bitqueens::board_file {
namespace {

using enum ReadError::Cause;
using View = std::u32string_view;

constexpr View kBetweenNumbers = U" \t,;\"()";

View takeWord(View& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(kBetweenNumbers), rest.size()));
    const View word = rest.substr(0, rest.find_first_of(kBetweenNumbers));
    rest.remove_prefix(word.size());
    return word;
}

std::optional<NumberPair> takePair(View& rest) {
    const View firstText = takeWord(rest);
    const View secondText = takeWord(rest);
    const std::optional<int> first = integerOf(firstText);
    const std::optional<int> second = integerOf(secondText);
    if (!first || !second) return std::nullopt;
    return NumberPair{firstText, secondText, *first, *second};
}

}  // namespace

std::optional<NumberPair> pairOn(const Line& line) {
    View rest = line.text;
    const std::optional<NumberPair> pair = takePair(rest);
    return consistsOf(rest, kBetweenNumbers) ? pair : std::nullopt;
}

OneBoard readHoleList(Lines& lines, const NumberPair& header, int origin) {
    const int size = header.first;
    const int holes = header.second;
    int lineNumber = lines.take().number;
    if (size < 1 || size > kMaxSize) {
        return ReadError{.cause = BadSize, .line = lineNumber, .text = excerpt(header.firstText)};
    }
    if (holes < 0) {
        return ReadError{
            .cause = BadHoleCount, .line = lineNumber, .text = excerpt(header.secondText)};
    }
    ReadBoard read{Board(size), lineNumber};
    for (int found = 0; found < holes;) {
        lines = lines.atFilled();
        if (lines.atEnd()) return ReadError{MissingHoles, lineNumber + 1, holes, found};
        const Line line = lines.take();
        lineNumber = line.number;
        for (View rest = line.text; !consistsOf(rest, kBetweenNumbers); ++found) {
            const View start = rest;
            const std::optional<NumberPair> hole = takePair(rest);
            if (!hole || found == holes) {
                return ReadError{ExpectedHole, lineNumber, holes, found, excerpt(line.text)};
            }
            const Square square{hole->first - origin, hole->second - origin};
            if (!read.board.contains(square)) {
                const View text =
                    trimmed(start.substr(0, start.size() - rest.size()), kBetweenNumbers);
                ReadError error{OffBoard, lineNumber, size - 1 + origin, origin, excerpt(text)};
                if (origin == 0 && read.board.contains({square.row - 1, square.column - 1}))
                    error.readings = {{.readAs = ReadAs::HolesFrom1}};
                return error;
            }
            read.board.set(square, Cell::Blocked);
        }
    }
    return read;
}

}  // namespace bitqueens::board_file
