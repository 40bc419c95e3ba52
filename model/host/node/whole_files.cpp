// readFile, writeFile and appendFile: lib/fs.js and lib/internal/fs/promises.js (Node 26)
#include <algorithm>
#include <optional>
#include <utility>

#include "model/host/node/buffer.h"
#include "model/host/node/file_calls.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_relay.h"
#include "model/interpreter/interface.h"
#include "model/interpreter/script.h"
#include "model/runtime/opaque.h"

namespace tickwise::node {
namespace {

using Kind = KnownFile::Kind;

constexpr std::size_t kSmallFile = 1;
constexpr std::size_t kOldPromiseChunk = 16384;

struct Options {
  std::optional<Encoding> encoding;
  web::AbortSignal* signal = nullptr;
};

Completion<Options> read_options(Agent& agent, Value given) {
  Options options;
  if (given.is_object() && !is_callable(given)) {
    for (const String* name : {"flag"_s, "buffer"_s, "mode"_s, "flush"_s}) {
      if (TRY(get(agent, given, name)).is_undefined()) continue;
      unsupported("the option `" + to_utf8(name) + "` for a file");
    }
    const Value signal = TRY(get(agent, given, "signal"_s));
    options.signal = signal.as_if<web::AbortSignal>();
    if (!signal.is_undefined() &&
        (options.signal == nullptr || !agent.rules.has(Change::Node18Additions))) {
      unsupported("this signal for a file");
    }
    given = TRY(get(agent, given, "encoding"_s));
  }
  if (given.is_nullish() || is_callable(given)) return options;
  if (given.is_string()) options.encoding = find_encoding(given.as_string()->view());
  if (!options.encoding) unsupported("this encoding for a file");
  return options;
}

// Even a callback hears of it at once.
std::optional<PoolTask> if_aborted(Agent& agent, const FileCall& call, const Options& options) {
  if (call.form == Form::Sync || options.signal == nullptr || !options.signal->is_aborted()) {
    return std::nullopt;
  }
  return PoolTask{.outcome = {.error = make_abort_error(agent, *options.signal)}, .requests = 0};
}

// Open, fstat, a read for each chunk, and close.
std::uint32_t count_read_requests(Agent& agent, const FileCall& call, std::size_t size) {
  const NodeRules& rules = node_host(agent).rules();
  if (call.form == Form::Sync) return 1;
  if (rules.reads_file_in_one_request) {
    if (size > rules.file_chunk_bytes) unsupported("reading a large file");
    return 1;
  }
  const bool reads_on = call.form == Form::Promise && !rules.promise_read_knows_size;
  const std::size_t chunk = reads_on ? kOldPromiseChunk : rules.file_chunk_bytes;
  const std::size_t reads = (size + chunk - 1) / chunk + (reads_on ? 1 : 0);
  return 3 + static_cast<std::uint32_t>(std::max<std::size_t>(reads, 1));
}

Value contents_of(Agent& agent, const KnownFile& file, const Options& options) {
  if (file.contents == nullptr) {
    auto* contents = agent.make<OpaqueValue>("the contents of a file");
    contents->is_an_object = !options.encoding;
    return contents;
  }
  if (options.encoding) return decode(agent, all_of(*file.contents), *options.encoding);
  TypedArray* buffer = make_buffer(agent, file.contents->size());
  buffer->extent.buffer->is_pooled = true;
  buffer->bytes().copy_from(agent, all_of(*file.contents));
  return buffer;
}

Completion<PoolTask> write(Agent& agent, const FileCall& call, bool appends) {
  const NodeRules& rules = node_host(agent).rules();
  const Options options = TRY(read_options(agent, call[2]));
  const BufferView* view = BufferView::from(call[1]);
  if (view == nullptr && !call[1].is_string()) unsupported("writing this data to a file");
  if (call.form == Form::Promise) require_no_inherited_then(agent);
  if (const std::optional<PoolTask> aborted = if_aborted(agent, call, options)) return *aborted;
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  if (file->kind == Kind::UnderFile) return call.failure(agent, FileFault::NotFolder, "open"_s);
  if (file->kind == Kind::Folder) return call.failure(agent, FileFault::IsFolder, "open"_s);

  const ByteRange data =
      view != nullptr
          ? view->bytes()
          : text_as_buffer(agent, call[1], options.encoding.value_or(Encoding::Utf8))->bytes();
  const bool is_one_request = rules.reads_file_in_one_request || call.form == Form::Sync;
  if (call.form == Form::Promise && (std::cmp_greater(data.size, rules.file_chunk_bytes) ||
                                     (data.size == 0 && !is_one_request))) {
    unsupported("writing an empty or a large file with fs/promises");
  }
  ArrayBuffer* before =
      appends && file->kind != Kind::Missing ? file->contents : TRY(make_array_buffer(agent, 0));
  file->change(agent, Kind::File);
  // The pool reads a buffer whenever it gets to it, by when the program may have changed it.
  if (before != nullptr && (view == nullptr || call.form == Form::Sync)) {
    file->contents = copy_array_buffer(agent, *before);
    TRY(file->contents->resize(agent, before->size() + data.size));
    all_of(*file->contents).from(before->size()).copy_from(agent, data);
  }
  // Open, write and close.
  return PoolTask{.requests = is_one_request ? 1U : 3U,
                  .signal = options.signal,
                  .heeds_signal_from = is_one_request ? 0U : 2U,
                  .file = file};
}

}  // namespace

Completion<PoolTask> read_file(Agent& agent, const FileCall& call) {
  const Options options = TRY(read_options(agent, call[1]));
  if (const std::optional<PoolTask> aborted = if_aborted(agent, call, options)) return *aborted;
  KnownFile* file = TRY(look_up_file(agent, call[0]));
  // A callback that cannot tell may come as soon as a failed open does.
  if (file->kind == Kind::Unknown && call.callback != nullptr &&
      !may_read_arguments(*call.callback)) {
    return PoolTask{.outcome = {.result = contents_of(agent, *file, options)}, .file = file};
  }
  if (!file->exists(agent)) return call.failure(agent, fault_of_absent(*file), "open"_s);
  if (!file->can_be(Kind::File)) unsupported("reading a folder as a file");

  std::size_t size = file->contents != nullptr ? file->contents->size() : kSmallFile;
  if (file->script != nullptr) size = file->script->source().size();
  const std::uint32_t requests = count_read_requests(agent, call, size);
  // The callback's form does not look at its signal between the open and the fstat.
  const std::uint32_t unheeding = call.form == Form::Callback ? 2 : 1;
  return PoolTask{.outcome = {.result = contents_of(agent, *file, options)},
                  .requests = requests,
                  .signal = options.signal,
                  .heeds_signal_from = requests == 1 ? 0 : requests - unheeding,
                  .file = file};
}

Completion<PoolTask> write_file(Agent& agent, const FileCall& call) {
  return write(agent, call, false);
}

Completion<PoolTask> append_file(Agent& agent, const FileCall& call) {
  return write(agent, call, true);
}

std::vector<int> jobs_of_whole_file(Agent& agent, const PoolTask& task, bool reads) {
  const NodeRules& rules = node_host(agent).rules();
  if (rules.reads_file_in_one_request) return {1};
  const int jobs_of_an_await = agent.rules.await_reuses_native_promise ? 1 : 2;
  // The handler that catches an error gives a rejected promise, which takes two jobs more.
  const int jobs_of_handler = task.outcome.error != nullptr ? 3 : 1;
  const int jobs_of_catching = rules.file_requests_catch_errors ? jobs_of_handler : 0;
  std::vector<int> jobs;
  for (std::uint32_t left = task.requests; left-- > 0;) {
    const bool is_open = jobs.empty();
    const bool is_fstat = reads && jobs.size() == 1;
    const bool is_direct = is_fstat || (!is_open && reads && rules.promise_read_knows_size);
    if (left == 0 && !is_open) {
      jobs.push_back(rules.promise_read_knows_size ? kJobsInSafeFinally + 4 : 3);
    } else {
      jobs.push_back(((is_direct ? 1 : 2) * jobs_of_an_await) + jobs_of_catching +
                     (left == 1 ? 1 : 0));
    }
  }
  return jobs;
}

}  // namespace tickwise::node
