// The functions of `fs` that are one call of the system's: lib/fs.js (Node 26).
#include <array>
#include <utility>

#include "model/host/bound_method.h"
#include "model/host/node/file_calls.h"
#include "model/runtime/opaque.h"

namespace tickwise::node {
namespace {

using Kind = KnownFile::Kind;

// Even its own, when the runtime is confined.
constexpr const char* kUnreadableFolder = "the program reads a folder that may be unreadable";

void require_no_more(const FileCall& call, std::size_t count) {
  if (!call[count].is_undefined()) unsupported("these options of a function of `fs`");
}

// Its numbers depend on the machine.
struct Stats final : Object {
  static constexpr ObjectClass kClass{"Stats"};

  Stats(Object* prototype, BuiltinTable fields, KnownFile& described)
      : Object(prototype, kClass, fields), file(&described) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(file);
  }

  KnownFile* file;
};

template <bool Folder>
Completion<Value> is_of_kind(Agent& agent, const Call& call) {
  return Value::boolean(receiver<Stats>(call).file->is_folder(agent) == Folder);
}

Value size_of_file(Agent& /*agent*/, Object& stats) {
  const ArrayBuffer* contents = static_cast<Stats&>(stats).file->contents;
  return contents != nullptr ? index_value(contents->size())
                             : Value::number(1).tracked_as(Tracking::Varying);
}

constexpr std::array kStatsMethods{
    method("isFile"_s, 0, is_of_kind<false>).with(kPlain),
    method("isDirectory"_s, 0, is_of_kind<true>).with(kPlain),
    missing(
        "constructor isBlockDevice isCharacterDevice isSymbolicLink isFIFO isSocket atime mtime "
        "ctime birthtime atimeInstant mtimeInstant ctimeInstant birthtimeInstant"),
};
const Intrinsic kStatsPrototype(table_object<kStatsMethods, kObjectPrototype>);

constexpr std::array kStatsFields{
    computed("size"_s, size_of_file, kPlain),
    missing("dev mode nlink uid gid rdev blksize ino blocks atimeMs mtimeMs ctimeMs birthtimeMs")
        .with(kPlain),
};

Completion<PoolTask> stat(Agent& agent, const FileCall& call, const String* system_call) {
  require_no_more(call, 1);
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (!file->exists(agent)) return call.failure(agent, fault_of_absent(*file), system_call);
  // The file may change, and what is said of it here will not.
  auto* as_it_is = agent.make<KnownFile>();
  as_it_is->kind = file->kind;
  as_it_is->contents = file->contents;
  auto* stats = agent.make<Stats>(agent.intrinsic(kStatsPrototype), kStatsFields, *as_it_is);
  return PoolTask{.outcome = {.result = stats}, .file = file};
}

// Whether each descriptor that the program has been given is open, by its face value.
const Intrinsic kDescriptors([](Agent& agent) -> Object* { return make_array(agent); });
// Far from the small numbers that the system gives, so that no literal matches one by chance.
constexpr double kFirstDescriptor = 1'000'000;

}  // namespace

Completion<PoolTask> stat_file(Agent& agent, const FileCall& call) {
  return stat(agent, call, "stat"_s);
}

Completion<PoolTask> stat_link(Agent& agent, const FileCall& call) {
  return stat(agent, call, "lstat"_s);
}

Completion<PoolTask> access_file(Agent& agent, const FileCall& call) {
  // F_OK or R_OK.
  if (!is_strictly_equal(call[1], Value::number(0)) &&
      !is_strictly_equal(call[1], Value::number(4))) {
    require_no_more(call, 1);
  }
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (!file->exists(agent)) return call.failure(agent, fault_of_absent(*file), "access"_s);
  return PoolTask{.file = file};
}

Completion<PoolTask> read_folder(Agent& agent, const FileCall& call) {
  require_no_more(call, 1);
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (!file->exists(agent)) return call.failure(agent, fault_of_absent(*file), "scandir"_s);
  if (!file->can_be(Kind::Folder)) return call.failure(agent, FileFault::NotFolder, "scandir"_s);
  agent.assume(kUnreadableFolder);
  return PoolTask{.outcome = {.result = agent.make<OpaqueValue>("the entries of a folder")},
                  .file = file};
}

Completion<PoolTask> make_folder(Agent& agent, const FileCall& call) {
  const bool is_recursive =
      call[1].is_object() &&
      is_strictly_equal(TRY(get(agent, call[1], "recursive"_s)), Value::boolean(true));
  if (!is_recursive) require_no_more(call, 1);
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (file->kind == Kind::UnderFile) return call.failure(agent, FileFault::NotFolder, "mkdir"_s);
  if (file->exists(agent, false)) {
    if (is_recursive && file->can_be(Kind::Folder)) return PoolTask{.file = file};
    return call.failure(agent, FileFault::Exists, "mkdir"_s);
  }
  file->change(agent, Kind::Folder);
  const Value first =
      is_recursive ? agent.make<OpaqueValue>("the first folder that mkdir made") : Value::empty();
  return PoolTask{.outcome = {.result = first}, .file = file};
}

Completion<PoolTask> unlink_file(Agent& agent, const FileCall& call) {
  require_no_more(call, 1);
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (!file->exists(agent)) return call.failure(agent, fault_of_absent(*file), "unlink"_s);
  if (!file->can_be(Kind::File)) unsupported("unlinking a folder");
  file->change(agent, Kind::Missing);
  return PoolTask{.file = file};
}

Completion<PoolTask> open_file(Agent& agent, const FileCall& call) {
  require_no_more(call, is_strictly_equal(call[1], "r"_s) ? 2 : 1);
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (!file->exists(agent)) return call.failure(agent, fault_of_absent(*file), "open"_s);
  if (file->kind == Kind::Folder) agent.assume(kUnreadableFolder);
  auto* descriptors = agent.intrinsic(kDescriptors)->as_if<Array>();
  const Value descriptor = Value::number(kFirstDescriptor + descriptors->length());
  descriptors->push(agent.heap, Value::boolean(true));
  return PoolTask{.outcome = {.result = descriptor.tracked_as(Tracking::Varying)}, .file = file};
}

Completion<PoolTask> close_file(Agent& agent, const FileCall& call) {
  const std::span<Value> are_open = agent.intrinsic(kDescriptors)->as_if<Array>()->elements();
  const bool is_given = call[0].is_number() && call[0].tracking() == Tracking::Varying;
  const double index = is_given ? call[0].face_value().as_number() - kFirstDescriptor : -1;
  const bool is_known = index >= 0 && index < static_cast<double>(are_open.size());
  if (!is_known || !std::exchange(are_open[static_cast<std::size_t>(index)], Value::boolean(false))
                        .as_boolean()) {
    unsupported("closing a descriptor that the program does not have open");
  }
  return PoolTask{};
}

}  // namespace tickwise::node
