// The three forms of the functions of `fs`, and its exports.
#include <array>

#include "model/host/node/file_calls.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_relay.h"
#include "model/host/node/replacements.h"

namespace tickwise::node {
namespace {

constexpr bool is_of_whole_file(FileOperation operation) {
  return operation == read_file || operation == write_file || operation == append_file;
}

Completion<Value> run_at_once(Agent& agent, const Call& call, FileOperation operation) {
  const auto [error, result] = TRY(operation(agent, {.arguments = call.arguments})).outcome;
  if (error != nullptr) return agent.throw_value(error);
  return result.is_empty() ? Value::undefined() : result;
}

// Node's own state of the work, where it calls the callback as a method of that.
Value receiver_of_callback(Agent& agent, FileOperation operation, const PoolTask& task) {
  const bool is_one_request = node_host(agent).rules().reads_file_in_one_request;
  const bool is_method = operation == read_file ? is_one_request || task.outcome.error != nullptr
                                                : is_of_whole_file(operation) && is_one_request &&
                                                      task.signal == nullptr;
  return is_method ? opaque_receiver(agent) : Value::undefined();
}

// The callback follows the `required` arguments and any options.
Completion<Value> run_with_callback(Agent& agent, const Call& request, FileOperation operation,
                                    std::size_t required) {
  const std::size_t place = to_boolean(request[required + 1]) ? required + 1 : required;
  if (request.arguments.size() > required + 2 ||
      (!is_callable(request[place]) && !is_of_whole_file(operation))) {
    unsupported("these arguments of a function of `fs`");
  }
  Object* callback = TRY(require_function(agent, request[place], "cb"));
  const PoolTask task = TRY(operation(
      agent,
      {.form = Form::Callback, .arguments = request.arguments.first(place), .callback = callback}));
  if (task.requests == 0) {
    TRY(call(agent, callback, Value::undefined(), {task.outcome.error}));
  } else {
    start_with_callback(agent, task, *callback, receiver_of_callback(agent, operation, task));
  }
  return Value::undefined();
}

Promise* promise_of(Agent& agent, const Call& call, FileOperation operation) {
  if (operation != read_file) {
    if (!agent.rules.has(Change::Node18Additions)) unsupported("this function of fs/promises");
    require_no_inherited_then(agent);
  }
  Completion<PoolTask> planned =
      operation(agent, {.form = Form::Promise, .arguments = call.arguments});
  if (planned.threw()) return make_rejected_promise(agent, agent.exception());
  const PoolTask task = planned.take();
  if (task.requests == 0) return make_rejected_promise(agent, task.outcome.error);
  if (is_of_whole_file(operation)) {
    return start_with_promise(agent, task, jobs_of_whole_file(agent, task, operation == read_file));
  }
  // An await, after a `then` whose handler for errors gives a rejected promise.
  const int catching = task.outcome.error != nullptr ? 3 : 1;
  const NodeRules& rules = node_host(agent).rules();
  const bool is_relayed =
      rules.stat_passes_async_function && (operation == stat_file || operation == stat_link);
  const std::array jobs{1 + (rules.file_requests_catch_errors ? catching : 0) +
                        (is_relayed ? 1 : 0)};
  return start_with_promise(agent, task, jobs);
}

template <FileOperation Operation>
Completion<Value> at_once(Agent& agent, const Call& call) {
  return run_at_once(agent, call, Operation);
}

template <FileOperation Operation, std::size_t Required = 1>
Completion<Value> with_callback(Agent& agent, const Call& call) {
  return run_with_callback(agent, call, Operation, Required);
}

template <FileOperation Operation>
Completion<Value> with_promise(Agent& agent, const Call& call) {
  return promise_of(agent, call, Operation);
}

// An async function that returns the promise of writeFile.
Completion<Value> append_with_promise(Agent& agent, const Call& call) {
  Promise* promise = make_promise(agent);
  promise->resolve(agent, promise_of(agent, call, append_file));
  return promise;
}

Completion<Value> exists_at_once(Agent& agent, const Call& call) {
  if (!call[0].is_string()) unsupported("a file whose path is no string");
  Completion<KnownFile*> file = look_up_file(agent, call[0]);
  return Value::boolean(!file.threw() && file.take()->exists(agent));
}

template <double Mode>
constexpr Builtin access_mode(const String* name) {
  return constant<Mode>(name).with(kEnumerable);
}

constexpr std::array kConstantRows{
    access_mode<0.0>("F_OK"_s), access_mode<4.0>("R_OK"_s), access_mode<2.0>("W_OK"_s),
    access_mode<1.0>("X_OK"_s),
    missing(
        "COPYFILE_EXCL COPYFILE_FICLONE COPYFILE_FICLONE_FORCE O_RDONLY O_WRONLY O_RDWR O_CREAT "
        "O_EXCL O_NOCTTY O_TRUNC O_APPEND O_DIRECTORY O_NOATIME O_NOFOLLOW O_SYNC O_DSYNC "
        "O_DIRECT O_NONBLOCK S_IFMT S_IFREG S_IFDIR S_IFCHR S_IFBLK S_IFIFO S_IFLNK S_IFSOCK "
        "S_IRWXU S_IRUSR S_IWUSR S_IXUSR S_IRWXG S_IRGRP S_IWGRP S_IXGRP S_IRWXO S_IROTH S_IWOTH "
        "S_IXOTH")
        .with(kEnumerable)};
const Intrinsic kConstants(module_exports<kConstantRows>);

constexpr Builtin kMissingFromBoth =
    missing(
        "chmod chown copyFile cp glob lchmod lchown link lutimes mkdtemp opendir readlink "
        "realpath rename rm rmdir mkstemp statfs symlink truncate utimes watch")
        .with(kPlain);

constexpr std::array kPromiseExports{
    exported("readFile"_s, 2, with_promise<read_file>),
    exported("writeFile"_s, 3, with_promise<write_file>),
    exported("appendFile"_s, 3, append_with_promise),
    exported("stat"_s, 1, with_promise<stat_file>),
    exported("lstat"_s, 1, with_promise<stat_link>),
    exported("access"_s, 1, with_promise<access_file>),
    exported("readdir"_s, 2, with_promise<read_folder>),
    exported("mkdir"_s, 2, with_promise<make_folder>),
    exported("unlink"_s, 1, with_promise<unlink_file>),
    exported("constants"_s, kConstants).since(Change::Node18Additions),
    kMissingFromBoth,
    missing("open mkdtempDisposable").with(kPlain),
};

// Node's other functions call those that are not replaceable.
constexpr std::array kExports{
    exported("readFile"_s, 3, with_callback<read_file>),
    exported("readFileSync"_s, 2, at_once<read_file>),
    method("writeFile"_s, 4, with_callback<write_file, 2>).with(kPlain),
    method("writeFileSync"_s, 3, at_once<write_file>).with(kPlain),
    exported("appendFile"_s, 4, with_callback<append_file, 2>),
    exported("appendFileSync"_s, 3, at_once<append_file>),
    exported("stat"_s, 1, with_callback<stat_file>),
    exported("statSync"_s, 1, at_once<stat_file>),
    exported("lstat"_s, 1, with_callback<stat_link>),
    method("lstatSync"_s, 1, at_once<stat_link>).with(kPlain),
    exported("access"_s, 3, with_callback<access_file>),
    exported("accessSync"_s, 2, at_once<access_file>),
    exported("existsSync"_s, 1, exists_at_once),
    exported("readdir"_s, 3, with_callback<read_folder>),
    exported("readdirSync"_s, 2, at_once<read_folder>),
    exported("mkdir"_s, 3, with_callback<make_folder>),
    exported("mkdirSync"_s, 2, at_once<make_folder>),
    exported("unlink"_s, 2, with_callback<unlink_file>),
    exported("unlinkSync"_s, 1, at_once<unlink_file>),
    method("open"_s, 4, with_callback<open_file>).with(kPlain),
    method("openSync"_s, 3, at_once<open_file>).with(kPlain),
    method("close"_s, 1, with_callback<close_file>).with(kPlain),
    method("closeSync"_s, 1, at_once<close_file>).with(kPlain),
    exported("promises"_s, kFsPromisesModule),
    intrinsic("constants"_s, kConstants).with(kEnumerable),
    kMissingFromBoth,
    missing("chmodSync chownSync copyFileSync cpSync "
            "createReadStream createWriteStream exists fchmod fchmodSync fchown "
            "fchownSync fdatasync fdatasyncSync fstat fstatSync fsync fsyncSync ftruncate "
            "ftruncateSync futimes futimesSync globSync lchmodSync lchownSync linkSync "
            "lutimesSync mkdtempSync mkdtempDisposableSync openAsBlob openAsBlobSync "
            "mkstempSync opendirSync read readlinkSync readSync readv "
            "readvSync realpathSync renameSync rmdirSync rmSync statfsSync symlinkSync "
            "truncateSync unwatchFile utimesSync watchFile write "
            "writeSync writev writevSync Dir Dirent Stats ReadStream WriteStream FileReadStream "
            "FileWriteStream SyncWriteStream Utf8Stream F_OK R_OK W_OK X_OK _toUnixTimestamp")
        .with(kPlain),
};

}  // namespace

const Intrinsic kFsModule(module_exports<kExports>);
const Intrinsic kFsPromisesModule(module_exports<kPromiseExports>);

PoolTask FileCall::failure(Agent& agent, FileFault fault, const String* system_call) const {
  const bool has_frames =
      form == Form::Sync ||
      (form == Form::Promise && node_host(agent).rules().file_requests_catch_errors);
  return {.outcome = {.error = make_file_error(agent, fault, system_call, (*this)[0], has_frames)}};
}

}  // namespace tickwise::node
