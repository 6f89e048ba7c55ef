// Talks to gdb, with no need for Python in it. Questions go through its machine interface, GDB/MI.
// The session itself is a console's, since GDB/MI reports each stop in some 900 writes of one byte.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grader/system.h"

namespace bitqueens::check {

using Address = std::uint64_t;

class Debugger {
public:
    /// Thrown when gdb has ended, or has been ended at a limit.
    struct Gone {};

    /// Where the program stands.
    struct Registers {
        Address instruction = 0;
        Address stack = 0;
    };

    /// What gdb must be started with, before the program's name.
    static CommandLine arguments();
    explicit Debugger(Channel& channel);

    /// What a console command prints. Its errors go to gdb's own error stream.
    std::string run(const std::string& command);
    /// The results of a GDB/MI command. Empty if it fails.
    std::string ask(const std::string& command);
    void breakAt(Address address);
    /// Gives a command that runs the program to its next breakpoint. Nothing if it ends instead.
    std::optional<Registers> resume(const std::string& command);
    bool hasCrashed() const { return crashed_; }

    std::optional<std::string> evaluate(const std::string& expression);
    /// The value of a number or a pointer.
    std::optional<Address> number(const std::string& expression);
    /// With its typedefs resolved and its members listed. Empty if the expression has none.
    std::string typeOf(const std::string& expression);

    /// A little-endian number of up to 8 bytes. Nothing if the memory cannot be read.
    std::optional<std::uint64_t> read(Address address, int size);

private:
    std::string nextReply();
    const std::string& blockAt(Address start);
    void receiveBlock(Address start);

    Channel& channel_;
    std::string received_;
    bool crashed_ = false;
    /// The memory that has been read at this stop, in hex. It is empty where that failed.
    std::map<Address, std::string> blocks_;
    /// Those that were needed since the last stop, which are fetched in one go at the next.
    std::set<Address> used_;
};

/// Each value of `name="..."` in a GDB/MI record.
std::vector<std::string> fieldsOf(std::string_view record, std::string_view name);
/// The first, or empty.
std::string fieldOf(std::string_view record, std::string_view name);

}  // namespace bitqueens::check
