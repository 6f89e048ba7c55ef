#include "grader/recorder.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grader/layout.h"
#include "grader/printed_text.h"
#include "io/files.h"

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
    GdbRecorder(Debugger& debugger, Record& record, std::string file, int boardSize)
        : debugger_(debugger), record_(record), file_(std::move(file)), boardSize_(boardSize) {}

    /// The record stays empty if gdb cannot run the program.
    void record(int mostSteps) {
        debugger_.run("tbreak main");
        std::optional<Debugger::Registers> stop = debugger_.resume("run");
        if (!stop) return;
        reader_.emplace(debugger_, boardSize_, record_.source);
        findGlobals();
        breakOnEveryLine();
        // Stops that repeat the last are not recorded, and must not go on for ever.
        for (int stops = 0; stop; ++stops, stop = debugger_.resume("continue")) {
            if (record_.lastStop() + 1 >= mostSteps || stops > 2 * mostSteps ||
                std::ssize(frames_) > RecordingLimits::depth(boardSize_)) {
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
    };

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
            frames_.push_back({start, record_.addCall(lineAt_.lower_bound(site.function)->second,
                                                      frames_.empty() ? -1 : frames_.back().call)});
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
    int boardSize_;
    std::optional<ValueReader> reader_;
    std::map<Address, int> lineAt_;
    std::map<Address, Site> sites_;
    /// By function, name and size, since two blocks may use one name.
    std::map<std::tuple<Address, std::string, std::optional<std::string>>,
             std::shared_ptr<const Layout>>
        layouts_;
    std::vector<Slot> globals_;
    std::vector<Frame> frames_;
};

/// Its arguments are the limits on steps and depth, and then those of the plain run. It writes a
/// line of JSON for each stop: line, call, parent, function, locals, globals. Null is a value that
/// has not changed. The last line tells how the program ended.
constexpr const char* kPythonTracer = R"(import json, os, sys
steps, depth = int(sys.argv[1]), int(sys.argv[2])
source, out, calls, latest = sys.argv[-1], open('record.jsonl', 'w', buffering=1), {}, {}
def whole(x): return (int(x) + 2**63) % 2**64 - 2**63
def row(v):
    if isinstance(v, str): return 2, [ord(x) for x in v[:128]]
    if isinstance(v, (list, tuple, bytearray)):
        v = v[:128]
        if all(isinstance(x, int) for x in v): return 0, [whole(x) for x in v]
        if all(isinstance(x, str) and len(x) == 1 for x in v): return row(''.join(v))
def value(v):
    if isinstance(v, int): return [0, int(isinstance(v, bool)), [[whole(v)]]]
    if type(v).__name__ in ('dict', 'defaultdict', 'Counter'): v = {x for x in v if v[x]}
    if isinstance(v, (set, frozenset)):
        return all(isinstance(x, int) for x in v) and [2, 0, [sorted(map(whole, v))[:128]]]
    items = row(v)
    if items: return [1, items[0], [items[1]]]
    rows = isinstance(v, (list, tuple)) and [row(x) for x in v[:depth // 2]]
    return rows and all(rows) and [3, rows[0][0], [x[1] for x in rows]]
def listed(names, prefix=''):
    for name, v in list(names.items()):
        if not prefix and type(v).__module__ in ('__main__', 'solution'):
            yield from listed(getattr(v, '__dict__', {}), '' if name == 'self' else name + '.')
        shown = not name.startswith(('__', '.')) and value(v)
        if shown:
            yield [prefix + name, None if latest.get(prefix + name) == shown else shown]
            latest[prefix + name] = shown
def stop(frame, event, arg):
    global steps
    if event != 'line': return stop
    steps -= 1
    if steps < 0 or calls[frame][2] > depth: os._exit(0)
    own = {} if frame.f_locals is frame.f_globals else frame.f_locals
    words = {k: v for k, v in frame.f_globals.items() if k not in own and k not in given}
    print(json.dumps([frame.f_lineno, *calls[frame][:2], frame.f_code.co_firstlineno,
                      list(listed(own)), list(listed(words))]), file=out)
    return stop
def enter(frame, event, arg):
    global given
    code, caller = frame.f_code, frame.f_back
    if code.co_filename != source or code.co_name.endswith(('comp>', 'expr>')): return None
    if not calls: given = set(frame.f_globals)
    while caller and caller not in calls: caller = caller.f_back
    above = calls.get(caller, (-1, -1, 0))
    calls.setdefault(frame, (len(calls), above[0], above[2] + 1))
    return stop
sys.path.insert(0, os.path.dirname(source))
code = compile(sys.argv[4], 'judge', 'exec') if sys.argv[3] == '-c' else compile(open(source, 'rb').read(), source, 'exec')
sys.argv, ending = ['-c', source] if sys.argv[3] == '-c' else [source], 'finished'
sys.modules['__main__'].tracer = sys.settrace(enter)
try: exec(code, {'__name__': '__main__', '__file__': source})
except (SystemExit, EOFError): pass
except BaseException: ending = 'crashed'
sys.settrace(None)
print(json.dumps(ending), file=out))";

class PythonRecordReader {
public:
    explicit PythonRecordReader(Record& record) : record_(record) {}

    void read(const std::string& text) {
        try {
            for (const std::string_view line : linesOf(text)) add(nlohmann::json::parse(line));
        } catch (const std::exception&) {
            // The run was ended in the middle of a line, or has written to the file itself.
            record_.ending = Record::Ending::AtLimit;
        }
    }

private:
    void add(const nlohmann::json& stop) {
        if (stop.is_string()) {
            record_.ending =
                stop == "finished" ? Record::Ending::Finished : Record::Ending::Crashed;
            return;
        }
        const auto [call, isNew] = calls_.try_emplace(stop.at(1));
        if (isNew) {
            const auto parent = stop.at(2) == stop.at(1) ? calls_.end() : calls_.find(stop.at(2));
            call->second =
                record_.addCall(stop.at(3), parent == calls_.end() ? -1 : parent->second);
        }
        std::vector<Record::Variable> variables;
        for (const bool isLocal : {true, false}) {
            for (const nlohmann::json& variable : stop.at(isLocal ? 4 : 5)) {
                const std::string name = printable(variable.at(0).get<std::string>());
                if (!variable.at(1).is_null()) latest_[name] = valueOf(variable.at(1));
                variables.push_back({name, latest_.at(name), isLocal});
            }
        }
        record_.addStop(stop.at(0), call->second, variables);
    }

    static tracer::Value valueOf(const nlohmann::json& written) {
        using Kind = tracer::Value::Kind;
        tracer::Value value{written.at(0), written.at(1), written.at(2)};
        const bool lacksRow = value.kind != Kind::Table && value.rows.empty();
        if (lacksRow || (value.kind == Kind::Number && value.rows[0].empty()))
            throw std::invalid_argument("not a value");
        return value;
    }

    Record& record_;
    std::map<int, int> calls_;
    std::map<std::string, tracer::Value> latest_;
};

/// As a compiler numbers them, whatever the encoding of the comments.
std::vector<std::string> sourceLines(std::string_view text) {
    constexpr std::size_t kTabWidth = 4;
    std::vector<std::string> lines(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\t') {
            lines.back().append(kTabWidth - lines.back().size() % kTabWidth, ' ');
        } else if (text[i] != '\r' && text[i] != '\n') {
            lines.back() += text[i];
        } else if (text.substr(i, 2) != "\r\n" && i + 1 < text.size()) {
            lines.emplace_back();
        }
    }
    std::ranges::transform(lines, lines.begin(), printable);
    return lines;
}

}  // namespace

Recorded recordOnBoard(const Build& build, const Tool& debugger, const Board& board,
                       const Settings& settings, RecordingLimits limits, StopFlag stop) {
    const ScratchFolder folder;
    const std::string input = lastInputOf(settings.task, board);
    putTaskFiles(folder.path(), input, settings);
    const Limits resources{.time = limits.time, .memory = kToolLimits.memory, .idle = Seconds(4)};
    Command command = build.command();
    Recorded recorded;
    recorded.record.source = sourceLines(build.sources().front().text);
    std::string output;
    if (build.language() == Language::Python) {
        // After "-X utf8".
        command.words.insert(command.words.begin() + 3,
                             {"-c", kPythonTracer, std::to_string(limits.steps),
                              std::to_string(RecordingLimits::depth(board.size()))});
        output = runWithin(resources, command, folder.path(), input, stop).output;
        PythonRecordReader(recorded.record).read(scratchFileText(folder.path() / "record.jsonl"));
    } else {
        putScratchFile(folder.path() / kRecordedInput, input);
        const CommandLine arguments = Debugger::arguments();
        command.words.insert(command.words.begin(), arguments.begin(), arguments.end());
        command.words.insert(command.words.begin(), debugger.file);
        std::ranges::copy(debugger.sandbox.readable, std::back_inserter(command.sandbox.readable));
        command.sandbox.debugs = true;
        const std::string file = utf8Of(pathFromUtf8(build.sources().front().name).filename());
        const Run run = converse(resources, command, folder.path(), stop, [&](Channel& channel) {
            try {
                Debugger gdb(channel);
                GdbRecorder(gdb, recorded.record, file, board.size()).record(limits.steps);
            } catch (const Debugger::Gone&) {
                // What was recorded up to the limit stands.
            }
        });
        if (recorded.record.stops().empty())
            throw Cause{.kind = Cause::Kind::BrokenDebugger,
                        .text = brokenTool(debugger.file, run).text};
        output = scratchFileText(folder.path() / kRecordedOutput);
    }
    if (recorded.record.ending == Record::Ending::Finished)
        recorded.answer = Outcome{numbersWritten(output, folder.path(), settings)}.answer();
    return recorded;
}

}  // namespace bitqueens::check
