#include <nlohmann/json.hpp>

#include "grader/printed_text.h"
#include "grader/recorder.h"

namespace bitqueens::check {
namespace {

using tracer::Record;

/// Its arguments are the limits on steps and depth, and then those of the plain run. It writes a
/// line of JSON for each stop: line, call, parent, function, locals, globals. Null is a value that
/// has not changed. The last line tells how the program ended.
constexpr const char* kPythonTracer = R"(import json, os, sys
steps, depth, raising = int(sys.argv[1]), int(sys.argv[2]), False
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
    global steps, raising
    raising = event == 'exception' or event == 'return' and raising
    if raising: return stop
    steps -= 1
    if steps < 0 or calls[frame][2] > depth: os._exit(0)
    own = {} if frame.f_locals is frame.f_globals else frame.f_locals
    words = {k: v for k, v in frame.f_globals.items() if k not in own and k not in given}
    # The module starts on line 1, and so may a function.
    function = 0 if frame.f_code.co_name == '<module>' else frame.f_code.co_firstlineno
    print(json.dumps([frame.f_lineno, *calls[frame][:2], function,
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
sys.settrace(enter)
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

}  // namespace

std::string recordUnderPython(RecordingRun run, Record& record) {
    // After "python -X utf8".
    run.command.words.insert(
        run.command.words.begin() + 3,
        {"-c", kPythonTracer, std::to_string(run.steps), std::to_string(run.mostDepth())});
    std::string output =
        runWithin(kRecordingLimits, run.command, run.folder, run.input, run.stop).output;
    PythonRecordReader(record).read(scratchFileText(run.folder / "record.jsonl"));
    return output;
}

}  // namespace bitqueens::check
