// What a debugger saw of one run of a program: each line that was about to run, in which call, and
// with which values. Nothing here knows of queens, or of the language.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace bitqueens::tracer {

/// A whole number, or a container of them. A long container is cut short.
struct Value {
    enum class Kind { Number, List, Set, Table };
    enum class Item { Integer, Boolean, Character };
    using Row = std::vector<std::int64_t>;

    Kind kind = Kind::Number;
    Item item = Item::Integer;
    /// Only a table has more or fewer than one.
    std::vector<Row> rows;

    bool operator==(const Value&) const = default;
};

/// As the source would write it, with at most that many items in a row.
std::string textOf(const Value& value, std::size_t mostItems);
std::string textOf(std::int64_t number, Value::Item item);

/// The places of a number's 1s, the indices of a row's entries that are not 0, or a set's members.
std::set<int> membersOf(const Value& value, int row = 0);

class Record {
public:
    enum class Ending { Finished, Crashed, AtLimit };

    struct Variable {
        std::string name;
        Value value;
        bool isLocal = false;
    };

    struct Binding {
        int name = 0;
        int value = 0;
        bool isLocal = false;

        bool operator==(const Binding&) const = default;
    };

    /// Just before a line runs. A line of several statements may have several stops.
    struct Stop {
        /// From 1.
        int line = 0;
        int call = 0;
        /// The locals first, and the older before the newer.
        std::vector<Binding> bindings;

        bool operator==(const Stop&) const = default;
    };

    struct Call {
        /// The line on which its function starts.
        int function = 0;
        /// -1 for none.
        int parent = -1;
        /// The parent's last stop before it.
        int site = -1;
        /// Its own, without those of the calls that it makes.
        std::vector<int> stops;
        /// The last stop within it, at any depth.
        int last = -1;
    };

    /// Returns its number. It starts with its first stop.
    int addCall(int function, int parent);
    /// A stop that repeats the last one is left out. Of two variables with one name, the first
    /// hides the other.
    void addStop(int line, int call, const std::vector<Variable>& variables);

    const std::vector<Stop>& stops() const { return stops_; }
    const std::vector<Call>& calls() const { return calls_; }
    int lastStop() const { return static_cast<int>(stops_.size()) - 1; }
    /// Of all variables, in the order in which they were first seen.
    const std::vector<std::string>& names() const { return names_; }
    /// Null if no such variable is in scope.
    const Value* valueAt(int stop, const std::string& name) const;
    std::optional<std::int64_t> numberAt(int stop, const std::string& name) const;

    /// Empty for a line that the source does not have.
    std::string_view codeAt(int stop) const;

    /// UTF-8, one for each line of the file.
    std::vector<std::string> source;
    Ending ending = Ending::AtLimit;

private:
    std::vector<Stop> stops_;
    std::vector<Call> calls_;
    std::vector<std::string> names_;
    std::map<std::string, int> numberOfName_;
    std::vector<Value> values_;
    /// For each name. Most values are the same as at the stop before, and are stored once.
    std::vector<int> latestValue_;
};

/// The names and keywords in a line of code, up to any comment.
std::vector<std::string> wordsIn(std::string_view code);

}  // namespace bitqueens::tracer
