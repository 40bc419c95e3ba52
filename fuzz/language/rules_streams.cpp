// The constructs of Node's streams and of web streams. Every source ends after a few items.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"readable-from", Statement, Common, Streams,
   R"(const &readable = @streams.Readable.from(@stream<later,caught>).on("error", @callback<task,reason>);)"},
  {"readable", Statement, Common, Streams, R"(const &readable = new @streams.Readable({
  objectMode: true,
  highWaterMark: @[16|1|0],
  read() {
    @lines<sealed,later,caught>
    @defer(() => this.push(@counter++ < 2 ? @counter : null));
  },
}).on("error", @callback<task,reason>);)"},
  {"readable-data", Statement, Common, Streams, R"($readable.on("data", @callback<task,value>);)"},
  {"readable-event", Statement, Common, Streams,
   R"($readable.once("@[end|close|readable|pause|resume]", @callback<task>);)"},
  {"readable-call", Statement, Common, Streams, "$readable.@[resume|pause|read|destroy|unpipe]();"},
  {"readable-destroy", Statement, Usual, Streams, "$readable.destroy(@reason);"},
  {"readable-items", Stream, Common, Streams, "$readable"},
  {"readable-operator", Promise, Usual, Streams,
   "$readable.@[forEach|some|find](@callback<later,value,caught>)"},
  {"readable-abort", Statement, Usual, Streams | Abort,
   "@streams.addAbortSignal($controller.signal, $readable);"},
  {"readable-finished", Statement, Usual, Streams, "@streams.finished($readable, @callback<task>);"},

  {"writable", Statement, Common, Streams, R"(const &writable = new @streams.Writable({
  objectMode: true,
  highWaterMark: @[16|1],
  write(%value, encoding, done) {
    @lines<sealed,later,stray>
    @defer(() => done(@[|null|new Error()]));
  },
}).on("error", @callback<task,reason>);)"},
  {"writable-at-once", Statement, Usual, Streams, R"(const &writable = new @streams.Writable({
  objectMode: true,
  highWaterMark: @[16|1],
  write: (item, encoding, done) => done(),
  @[final|construct]: (done) => void @defer(() => done()),
}).on("error", @callback<task,reason>);)"},
  {"writable-write", Statement, Common, Streams, "$writable.@[write|end](1, @callback<task>);"},
  {"writable-call", Statement, Common, Streams, "$writable.@[end|cork|uncork|destroy]();"},
  {"writable-event", Statement, Common, Streams,
   R"($writable.once("@[finish|close|drain|prefinish|unpipe]", @callback<task>);)"},
  {"writable-finished", Promise, Usual, Streams, "@streams.promises.finished($writable)"},
  {"pipe", Statement, Common, Streams, "@streams.Readable.from([1, 2]).pipe($writable);"},
  {"pipeline", Statement, Common, Streams,
   "@streams.pipeline(@stream<later,caught>, @[|new streams.PassThrough({ objectMode: true }), ]$writable, @callback<task>);"},
  {"pipeline-to-function", Promise, Usual, Streams,
   R"(@streams.promises.pipeline(@stream<later,caught>, async (items) => {
  for await (const %value of items) {
    @lines<async,later,caught>
  }
}))"},

  {"web-reader", Statement, Common, WebStreams, R"(const &reader = new ReadableStream({
  @[pull|async pull](out) {
    if (@counter++ < 2) out.enqueue(@counter);
    else out.close();
    @lines<plain,later,caught>
  },
  cancel: @callback<later,caught>,
}, { highWaterMark: @[1|0|2] }).getReader();)"},
  {"web-read", Statement, Common, WebStreams,
   "$reader.read().then(@callback<later,step,stray>, @callback<later,reason,stray>);"},
  {"web-reader-promise", Promise, Common, WebStreams, "$reader.@[closed|cancel()]"},
  {"web-release-reader", Statement, Rare, WebStreams, "$reader.releaseLock();"},
  {"web-items", Stream, Usual, WebStreams,
   "ReadableStream.from(@stream)@[|.tee().at(0)|.pipeThrough(new TransformStream())]"},
  {"web-writer", Statement, Common, WebStreams, R"(const &writer = new WritableStream({
  write: @callback<later,value,caught>,
  @[close|abort|start]: @callback<later,caught>,
}, { highWaterMark: @[1|2] }).getWriter();)"},
  {"web-writer-promise", Promise, Common, WebStreams, "$writer.@[write(1)|close()|abort()|ready|closed]"},
  {"web-write", Statement, Common, WebStreams,
   "$writer.@[write(1)|close()|abort()].then(@callback<later,stray>, @callback<later,stray>);"},
  {"web-pipe", Promise, Usual, WebStreams,
   "ReadableStream.from(@stream<caught>).pipeTo(new WritableStream({ write: @callback<later,value,caught> }))"},
  {"web-pipe-abort", Promise, Usual, WebStreams | Abort,
   "ReadableStream.from([1, 2]).pipeTo(new WritableStream({ write: @callback<later,value,caught> }), { signal: $controller.signal })"},
});
// clang-format on

}  // namespace

std::span<const Rule> streams() { return kRules; }

}  // namespace tickwise::fuzz::rules
