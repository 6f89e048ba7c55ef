// Reads C and C++ values straight from a stopped program's memory. gdb is asked for each type once,
// which is several times faster than having it print every variable at every stop.
#pragma once

#include <memory>

#include "grader/debugger.h"
#include "tracer/record.h"

namespace bitqueens::check {

/// How a type lies in memory. The containers are those of libstdc++.
struct Layout {
    enum class Kind {
        Integer,
        Array,
        /// To the first of an unknown number of elements.
        Pointer,
        /// Or a pointer to a single value.
        Reference,
        Struct,
        String,
        Vector,
        BitVector,
        TreeSet,
        HashSet,
    };

    struct Member {
        std::string name;
        Address offset = 0;
        std::shared_ptr<const Layout> layout;
    };

    Kind kind = Kind::Integer;
    Address size = 0;
    bool isSigned = false;
    tracer::Value::Item item = tracer::Value::Item::Integer;
    /// What it holds or points to.
    std::shared_ptr<const Layout> element;
    std::vector<Member> members;
};

class ValueReader {
public:
    /// A container is read as far as a board of that size can need. `source` tells which pointers
    /// are indexed.
    ValueReader(Debugger& debugger, int boardSize, const std::vector<std::string>& source);

    /// Null for a type that holds no whole numbers, such as a stream or a function.
    std::shared_ptr<const Layout> layoutOf(const std::string& expression, int depth = 0);

    /// Adds the variable, or each member of a struct, as far as it can be read.
    void read(const std::string& name, const Layout& layout, Address address, bool isLocal,
              std::vector<tracer::Record::Variable>& variables);

private:
    using Place = std::pair<const Layout*, Address>;

    std::shared_ptr<const Layout> layoutOf(const std::string& expression, const std::string& type,
                                           int depth);
    Layout classLayout(const std::string& expression, const std::string& type, int depth);
    Address pointerAt(Address address) { return debugger_.read(address, word_).value_or(0); }
    std::vector<Place> elementsOf(const Layout& layout, Address address, Address most);
    std::vector<Place> setElements(const Layout& layout, Address address, Address most);
    tracer::Value::Row rowAt(const Layout& layout, Address address, Address most);
    std::optional<std::int64_t> integerAt(const Layout& layout, Address address);

    Debugger& debugger_;
    Address boardSize_;
    std::string code_;
    int word_;
};

}  // namespace bitqueens::check
