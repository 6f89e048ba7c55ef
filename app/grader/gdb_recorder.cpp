#include "grader/recorder.h"

#include <algorithm>

#include "grader/build.h"
#include "grader/layout.h"

namespace bitqueens::check {
namespace {

using tracer::Record;

/// Each term of such a line has an entry in the line table, and a stop at any but the first would
/// tell nothing. A loop may hide in a macro: `rep(i, n) dfs(i);`.
bool isOneStatement(std::string_view line) {
    const std::vector<std::string> words = tracer::wordsIn(line);
    const bool isTest =
        std::ranges::count(words, "if") > 0 && (words[0] == "if" || words[0] == "else");
    int depth = 0;
    int endings = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        depth += line[i] == '(' ? 1 : line[i] == ')' ? -1 : 0;
        endings += line[i] == ';' || (line[i] == ',' && depth == 0) ? 1 : 0;
        const std::size_t next = line.find_first_not_of(' ', i + 1);
        const bool hasBody =
            line[i] == ')' && depth == 0 && next != line.npos &&
            (line[next] == '{' || std::isalpha(static_cast<unsigned char>(line[next])) != 0);
        if (hasBody && !isTest && line.find(';', i) != line.npos) return false;
    }
    return endings <= 1;
}

/// Breaks on every line of the main source, so that it never steps into a library.
class GdbRecorder {
public:
    GdbRecorder(Debugger& debugger, Record& record, std::string file, const RecordingRun& run)
        : debugger_(debugger), record_(record), file_(std::move(file)), run_(run) {}

    /// The record stays empty if gdb cannot run the program.
    void record() {
        debugger_.run("tbreak main");
        std::optional<Debugger::Registers> stop = debugger_.resume("run");
        if (!stop) return;
        reader_.emplace(debugger_, run_.boardSize, record_.source);
        findGlobals();
        breakOnEveryLine();
        // Stops that repeat the last are not recorded, and must not go on for ever.
        for (int stops = 0; stop; ++stops, stop = debugger_.resume("continue")) {
            if (record_.lastStop() + 1 >= run_.steps || stops > 2 * run_.steps || isTooDeep()) {
                return;
            }
            addStop(stop->instruction, stop->stack);
        }
        record_.ending =
            debugger_.hasCrashed() ? Record::Ending::Crashed : Record::Ending::Finished;
    }

private:
    struct Slot {
        std::string name;
        std::shared_ptr<const Layout> layout;
        /// From the start of the call's frame, if it lies there.
        Address address = 0;
        bool inFrame = false;
    };

    /// A breakpoint, as it is known once it has been hit.
    struct Site {
        Address function = 0;
        std::optional<std::vector<Slot>> locals;
    };

    struct Frame {
        /// The stack pointer as the call began. The stack grows downwards.
        Address start = 0;
        int call = 0;
        Address function = 0;
    };

    /// A program that fills a table goes on to sizes beyond the board's, which are of no use here.
    bool isTooDeep() {
        if (frames_.empty()) return false;
        const Address function = frames_.back().function;
        const auto outermost = std::ranges::find(frames_, function, &Frame::function);
        const bool isFirst =
            firstCallOf_.emplace(function, outermost->call).first->second == outermost->call;
        return std::ssize(frames_) > run_.mostDepth() ||
               (!isFirst &&
                std::ranges::count(frames_, function, &Frame::function) > run_.boardSize + 1);
    }

    /// gdb's own list would hold those of every header too.
    void findGlobals() {
        std::set<std::string> seen;
        for (const std::string& line : record_.source) {
            for (const std::string& word : tracer::wordsIn(line)) {
                if (!seen.insert(word).second) continue;
                const auto address = debugger_.number("&::" + word);
                const auto layout = address ? reader_->layoutOf("::" + word) : nullptr;
                if (layout && layout->kind != Layout::Kind::Reference)
                    globals_.push_back({word, layout, *address});
            }
        }
    }

    void breakOnEveryLine() {
        const std::string table = debugger_.ask("-symbol-list-lines " + file_);
        const std::vector<std::string> addresses = fieldsOf(table, "pc");
        const std::vector<std::string> lines = fieldsOf(table, "line");
        int before = 0;
        for (std::size_t i = 0; i < std::min(addresses.size(), lines.size()); ++i) {
            const int line = std::atoi(lines[i].c_str());
            const bool repeats = std::exchange(before, line) == line;
            if (line < 1 || line > std::ssize(record_.source)) continue;
            if (repeats && isOneStatement(record_.source[line - 1])) continue;
            const Address address = std::strtoull(addresses[i].c_str(), nullptr, 16);
            if (!lineAt_.contains(address)) debugger_.breakAt(address);
            lineAt_[address] = line;
        }
    }

    /// gdb gives the place as "0x11d4 <dfs(int)+11>".
    Site siteAt(Address address) {
        const std::string place = debugger_.evaluate("$pc").value_or("");
        const std::size_t plus = place.rfind('+');
        return {address - (plus == std::string::npos ? 0 : std::atoi(place.c_str() + plus + 1))};
    }

    /// Until its declaration has run, a variable holds whatever was there before.
    bool isDeclared(const std::string& name, Address function, Address address) const {
        const auto start = lineAt_.lower_bound(function);
        int line = start->second;
        while (line < std::ssize(record_.source) &&
               std::ranges::count(tracer::wordsIn(record_.source[line - 1]), name) == 0) {
            ++line;
        }
        return std::any_of(start, lineAt_.lower_bound(address),
                           [&](const auto& entry) { return entry.second >= line; });
    }

    std::vector<Slot> localsAt(Address address, Address function, Address stackPointer) {
        // What the caller pushed lies just above the frame.
        constexpr Address kArgumentRoom = 256;
        const std::string listed = debugger_.ask("-stack-list-variables --no-values");
        std::vector<Slot> slots;
        for (const std::string& name : fieldsOf(listed, "name")) {
            if (name.starts_with("__")) continue;
            const auto place = debugger_.number('&' + name);
            if (!place) continue;
            const bool isArgument = listed.find('"' + name + "\",arg=") != std::string::npos;
            auto [known, isNew] =
                layouts_.try_emplace({function, name, debugger_.evaluate("sizeof " + name)});
            if (isNew) known->second = reader_->layoutOf(name);
            if (!known->second) continue;
            Slot slot{name, known->second, *place};
            // The address of a reference is that of what it refers to, unless it is asked for
            // twice.
            if (known->second->kind == Layout::Kind::Reference)
                slot.address = debugger_.number("&(&" + name + ')').value_or(*place);
            const Address start = frames_.back().start;
            slot.inFrame = slot.address + kArgumentRoom >= stackPointer &&
                           slot.address < start + (isArgument ? kArgumentRoom : 0);
            if (slot.inFrame) slot.address -= start;
            if (isArgument || !slot.inFrame || isDeclared(name, function, address))
                slots.push_back(slot);
        }
        return slots;
    }

    /// Calls are told by the stack, since a helper among the arguments comes between the stops.
    void addStop(Address address, Address stackPointer) {
        if (!lineAt_.contains(address)) return;
        auto [entry, isNew] = sites_.try_emplace(address);
        Site& site = entry->second;
        if (isNew) site = siteAt(address);
        while (!frames_.empty() && frames_.back().start <= stackPointer) frames_.pop_back();
        const bool enters = site.function == address;
        if (enters || frames_.empty()) {
            // The first stop is already within `main`.
            const Address start = enters ? stackPointer : debugger_.number("$fp").value_or(0) + 16;
            frames_.push_back({start,
                               record_.addCall(lineAt_.lower_bound(site.function)->second,
                                               frames_.empty() ? -1 : frames_.back().call),
                               site.function});
        }
        // The arguments have not reached their places yet.
        if (enters) return;
        if (!site.locals) site.locals = localsAt(address, site.function, stackPointer);
        std::vector<Record::Variable> variables;
        for (const Slot& slot : *site.locals) {
            reader_->read(slot.name, *slot.layout,
                          slot.address + (slot.inFrame ? frames_.back().start : 0), true,
                          variables);
        }
        for (const Slot& slot : globals_)
            reader_->read(slot.name, *slot.layout, slot.address, false, variables);
        record_.addStop(lineAt_[address], frames_.back().call, variables);
    }

    Debugger& debugger_;
    Record& record_;
    std::string file_;
    const RecordingRun& run_;
    std::optional<ValueReader> reader_;
    std::map<Address, int> lineAt_;
    std::map<Address, Site> sites_;
    /// By function, name and size, since two blocks may use one name.
    std::map<std::tuple<Address, std::string, std::optional<std::string>>,
             std::shared_ptr<const Layout>>
        layouts_;
    std::vector<Slot> globals_;
    std::vector<Frame> frames_;
    std::map<Address, int> firstCallOf_;
};

}  // namespace

std::string recordUnderGdb(const RecordingRun& run, const Tool& gdb, const std::string& file,
                           Record& record) {
    putScratchFile(run.folder / kRecordedInput, run.input);
    Command command{{gdb.file}, run.command.sandbox};
    std::ranges::copy(Debugger::arguments(), std::back_inserter(command.words));
    command.words.push_back(run.command.words.front());
    std::ranges::copy(gdb.sandbox.readable, std::back_inserter(command.sandbox.readable));
    command.sandbox.debugs = true;
    const Run ended =
        converse(kRecordingLimits, command, run.folder, run.stop, [&](Channel& channel) {
            try {
                Debugger debugger(channel);
                GdbRecorder(debugger, record, file, run).record();
            } catch (const Debugger::Gone&) {
                // What was recorded up to the limit stands.
            }
        });
    if (record.stops().empty())
        throw Cause{.kind = Cause::Kind::BrokenDebugger, .text = brokenTool(gdb.file, ended).text};
    return scratchFileText(run.folder / kRecordedOutput);
}

}  // namespace bitqueens::check
