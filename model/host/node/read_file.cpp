#include "model/host/node/read_file.h"

#include <algorithm>
#include <array>

#include "model/builtins/builtins.h"
#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/paths.h"
#include "model/host/node/promise_relay.h"
#include "model/host/node/replacements.h"
#include "model/interpreter/interface.h"
#include "model/interpreter/script.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/opaque.h"

namespace tickwise::node {
namespace {

constexpr std::size_t kSmallFile = 1;

Value file_contents(Agent& agent) { return agent.make<OpaqueValue>("the contents of a file"); }

// Node's own state of the read, which is the callback's `this` where the read is one request.
Value read_context(Agent& agent) {
  static constexpr ObjectClass kClass{"ReadFileContext"};
  static constexpr std::array kInternals{
      missing("fd isUserFd size callback buffers buffer pos encoding options err signal userBuffer "
              "bufferByteLengthName overflowBuffer checkOverflow constructor prepare read close")
          .with(kPlain)};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kClass, kInternals);
}

Thrown throw_null_in_path(Agent& agent, Value path) {
  constexpr std::size_t kLongestShown = 128;
  const std::string shown = TRY(inspect(agent, path));
  if (!agent.rules.has(Change::Node20Messages) || shown.size() > kLongestShown) {
    unsupported("this error for a path with a null byte");
  }
  return agent.throw_value(make_node_error(
      agent, kTypeErrorPrototype, "ERR_INVALID_ARG_VALUE"_s,
      "The argument 'path' must be a string, Uint8Array, or URL without null bytes. Received " +
          shown));
}

// Checks the path and the options. Gives the file's size if it is the program's own.
Completion<std::optional<std::size_t>> known_size(Agent& agent, Value path, Value options) {
  note_slow_operation(agent);
  if (!path.is_string()) {
    if (!path.is_nullish() || (!options.is_nullish() && !is_callable(options))) {
      unsupported("reading a file whose path is no string");
    }
    return throw_invalid_argument(agent, "path", "of type string or an instance of Buffer or URL",
                                  path);
  }
  if (options.is_object() && !is_callable(options)) {
    for (const String* name : {"flag"_s, "signal"_s, "buffer"_s}) {
      if (TRY(get(agent, options, name)).is_undefined()) continue;
      unsupported("the option `" + to_utf8(name) + "` of readFile");
    }
    options = TRY(get(agent, options, "encoding"_s));
  }
  constexpr std::array<std::u16string_view, 8> kEncodings{u"utf8",   u"utf-8",  u"UTF-8",  u"ascii",
                                                          u"latin1", u"binary", u"base64", u"hex"};
  if (!options.is_nullish() && !is_callable(options) &&
      (!options.is_string() || std::ranges::count(kEncodings, options.as_string()->view()) == 0)) {
    unsupported("this encoding of readFile");
  }
  if (path.face_value().as_string()->view().find(u'\0') != std::u16string_view::npos) {
    return throw_null_in_path(agent, path);
  }
  if (!is_own_file_path(agent, path)) return std::optional<std::size_t>();
  return std::optional(node_host(agent).program.script().source().size());
}

// Whether each file that the program has named is there, by its path.
const Intrinsic kFilesFound([](Agent& agent) { return agent.make<Object>(nullptr); });

// A search tries both a small file and none. Other things can happen too, so its list stays open.
bool supposes_file(Agent& agent, Value path) {
  agent.assume("the program reads a file that may be missing, unreadable or large");
  Object* files = agent.intrinsic(kFilesFound);
  const PropertyKey key = MUST(to_property_key(agent, path.face_value()));
  if (const Property* known = files->find_own(agent, key)) return known->value.as_boolean();
  const bool is_there = node_host(agent).clock.supposes();
  files->append(agent, key, Value::boolean(is_there));
  return is_there;
}

// UVException in src/api/exceptions.cc. Made from the loop, it has no frames.
Object* make_missing_file_error(Agent& agent, Value path, bool has_frames) {
  constexpr int kNoEntry = -2;
  const auto message = [&](std::u16string_view prefix) {
    TextBuilder text(agent);
    text.append(prefix);
    text.append(u"ENOENT: no such file or directory, open '");
    MUST(text.append_value(path));
    text.append(u"'");
    return MUST(text.finish());
  };
  Object* error = make_error(agent, kErrorPrototype, "");
  error->put(agent, "message"_s, message(u""), kHidden);
  if (!has_frames) error->put(agent, "stack"_s, message(u"Error: "), kHidden);
  error->append(agent, "errno"_s, Value::number(kNoEntry));
  error->append(agent, "code"_s, "ENOENT"_s);
  error->append(agent, "syscall"_s, "open"_s);
  error->append(agent, "path"_s, path);
  return error;
}

// Open, fstat, a read for each chunk, and close.
std::size_t count_requests(const NodeRules& rules, std::size_t size, std::size_t chunk) {
  if (rules.reads_file_in_one_request) {
    if (size > chunk) unsupported("reading a large file");
    return 1;
  }
  return 3 + ((size + chunk - 1) / chunk);
}

class CallbackRead final : public PoolJob {
 public:
  // `error` is null if the read succeeds.
  CallbackRead(Object& callback, std::size_t requests, Object* error)
      : callback_(&callback), requests_left_(requests), error_(error) {}

  void submit(Agent& agent) {
    NodeHost& host = node_host(agent);
    host.loop.submit(agent, host.clock, *this);
    if (requests_left_ == 1) agent.recorder.note_callback(ticket, *callback_);
  }

  void on_done(Agent& agent) override {
    NodeHost& host = node_host(agent);
    if (--requests_left_ > 0) {
      submit(agent);
      host.drain(agent);
      return;
    }
    if (error_ != nullptr) {
      host.finish_callback(agent, call(agent, callback_, read_context(agent), {error_}).threw());
      return;
    }
    const Value receiver = host.rules().reads_file_in_one_request ? read_context(agent) : Value();
    host.finish_callback(
        agent, call(agent, callback_, receiver, {Value::null(), file_contents(agent)}).threw());
  }

  void trace(Tracer& tracer) override {
    PoolJob::trace(tracer);
    tracer(callback_, requests_left_, error_);
  }

 private:
  Object* callback_;
  std::size_t requests_left_;
  Object* error_;
};

Completion<Value> read_with_callback(Agent& agent, const Call& call) {
  NodeHost& host = node_host(agent);
  Object* callback = TRY(require_function(agent, to_boolean(call[2]) ? call[2] : call[1], "cb"));
  std::optional<std::size_t> size = TRY(known_size(agent, call[0], call[1]));
  Object* error = nullptr;
  if (!size && may_read_arguments(*callback)) {
    if (supposes_file(agent, call[0])) {
      size = kSmallFile;
    } else {
      error = make_missing_file_error(agent, call[0], false);
    }
  }
  // A callback that cannot tell may come as soon as a failed open does.
  const std::size_t requests =
      size ? count_requests(host.rules(), *size, host.rules().file_chunk_bytes) : 1;
  agent.make<CallbackRead>(*callback, requests, error)->submit(agent);
  return Value::undefined();
}

Completion<Value> read_at_once(Agent& agent, const Call& call) {
  if (!TRY(known_size(agent, call[0], call[1])) && !supposes_file(agent, call[0])) {
    return agent.throw_value(make_missing_file_error(agent, call[0], true));
  }
  return file_contents(agent);
}

// Node resolves its own promises with an array and with the buffer, which inherit any `then`.
void look_for_then(Agent& agent, const Intrinsic& prototype) {
  Object* holder = agent.existing(prototype);
  if (holder == nullptr) holder = agent.intrinsic(kObjectPrototype);
  Completion<bool> has_then = holder->has_property(agent, "then"_s);
  if (!has_then.threw() && !has_then.take()) return;
  Completion<Value> then = holder->get(agent, "then"_s, file_contents(agent));
  if (then.threw() || is_callable(then.take()) ||
      !node_host(agent).rules().reads_file_in_one_request) {
    unsupported("reading a file while every object has a `then`");
  }
}

// Between two requests, the result of one passes through several of the library's promises.
class PromiseRead final : public PoolJob {
 public:
  // `error` is null unless the first request fails.
  PromiseRead(Promise& promise, std::size_t requests, bool gives_buffer, Object* error)
      : promise_(&promise), error_(error), requests_(requests), gives_buffer_(gives_buffer) {}

  void on_done(Agent& agent) override {
    if (error_ == nullptr) look_for_then(agent, kArrayPrototype);
    Promise* result = make_promise(agent);
    relay(agent, result, jobs_after_request(agent) - 1)
        ->then(agent, bind_method<&PromiseRead::go_on>(agent, *this), Value::undefined(),
               {.promise = make_promise(agent)});
    result->resolve(agent, Value::undefined());
    node_host(agent).drain(agent);
  }

  void trace(Tracer& tracer) override {
    PoolJob::trace(tracer);
    tracer(promise_, error_, requests_, done_, gives_buffer_);
  }

 private:
  [[nodiscard]] int jobs_after_request(Agent& agent) const {
    const NodeRules& rules = node_host(agent).rules();
    if (rules.reads_file_in_one_request) return 1;
    const std::size_t left = requests_ - done_ - 1;
    if (left == 0) return rules.promise_read_knows_size ? kJobsInSafeFinally + 4 : 3;
    const bool is_fstat = done_ == 1;
    const int awaits = done_ == 0 || (!is_fstat && !rules.promise_read_knows_size) ? 2 : 1;
    return (awaits * (agent.rules.await_reuses_native_promise ? 1 : 2)) +
           (rules.file_requests_catch_errors ? 1 : 0) + (left == 1 ? 1 : 0);
  }

  Completion<Value> go_on(Agent& agent, const Call& /*call*/) {
    NodeHost& host = node_host(agent);
    if (error_ != nullptr) {
      promise_->reject(agent, error_);
    } else if (++done_ < requests_) {
      host.loop.submit(agent, host.clock, *this);
    } else {
      if (gives_buffer_) look_for_then(agent, kObjectPrototype);
      promise_->resolve(agent, file_contents(agent));
    }
    return Value::undefined();
  }

  Promise* promise_;
  Object* error_;
  std::size_t requests_;
  std::size_t done_ = 0;
  bool gives_buffer_;
};

Completion<Value> read_with_promise(Agent& agent, const Call& call) {
  constexpr std::size_t kOldChunkBytes = 16384;
  NodeHost& host = node_host(agent);
  const NodeRules& rules = host.rules();
  Completion<std::optional<std::size_t>> checked = known_size(agent, call[0], call[1]);
  if (checked.threw()) return make_rejected_promise(agent, agent.exception());
  const std::optional<std::size_t> known = checked.take();
  const bool gives_buffer =
      !call[1].is_string() &&
      (!call[1].is_object() || !to_boolean(peek(agent, call[1].as_object(), "encoding"_s)));
  const std::size_t size = known.value_or(kSmallFile);
  Object* error = known || supposes_file(agent, call[0])
                      ? nullptr
                      : make_missing_file_error(agent, call[0], rules.file_requests_catch_errors);
  const std::size_t requests = rules.promise_read_knows_size
                                   ? count_requests(rules, size, rules.file_chunk_bytes)
                                   : count_requests(rules, size, kOldChunkBytes) + 1;
  Promise* promise = make_promise(agent);
  host.loop.submit(agent, host.clock,
                   *agent.make<PromiseRead>(*promise, requests, gives_buffer, error));
  return promise;
}

constexpr Builtin kMissingFromBoth =
    missing(
        "access appendFile chmod chown constants copyFile cp glob lchmod lchown link lstat "
        "lutimes mkdir mkdtemp open opendir readdir readlink realpath rename rm rmdir stat "
        "mkstemp statfs symlink truncate unlink utimes watch writeFile")
        .with(kPlain);

constexpr std::array kPromiseExports{
    exported("readFile"_s, 2, read_with_promise),
    kMissingFromBoth,
    missing("mkdtempDisposable").with(kPlain),
};

constexpr std::array kExports{
    exported("readFile"_s, 3, read_with_callback),
    exported("readFileSync"_s, 2, read_at_once),
    exported("promises"_s, kFsPromisesModule),
    kMissingFromBoth,
    missing("accessSync appendFileSync chmodSync chownSync close closeSync copyFileSync cpSync "
            "createReadStream createWriteStream exists existsSync fchmod fchmodSync fchown "
            "fchownSync fdatasync fdatasyncSync fstat fstatSync fsync fsyncSync ftruncate "
            "ftruncateSync futimes futimesSync globSync lchmodSync lchownSync linkSync lstatSync "
            "lutimesSync mkdirSync mkdtempSync mkdtempDisposableSync openAsBlob openAsBlobSync "
            "mkstempSync opendirSync openSync read readdirSync readlinkSync readSync readv "
            "readvSync realpathSync renameSync rmdirSync rmSync statfsSync statSync symlinkSync "
            "truncateSync unlinkSync unwatchFile utimesSync watchFile write writeFileSync "
            "writeSync writev writevSync Dir Dirent Stats ReadStream WriteStream FileReadStream "
            "FileWriteStream SyncWriteStream Utf8Stream F_OK R_OK W_OK X_OK _toUnixTimestamp")
        .with(kPlain),
};

}  // namespace

const Intrinsic kFsModule(module_exports<kExports>);
const Intrinsic kFsPromisesModule(module_exports<kPromiseExports>);

}  // namespace tickwise::node
