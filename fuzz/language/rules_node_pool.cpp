// The constructs of the thread pool's work, and of bytes. No program changes a file: it works on
// its own file and folder, and fails on a path that leads through its own file.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"file-call", Statement, Usual, FileCalls, "@fs.@[stat|lstat|access](@file, @callback<task>);", Defers},
  {"folder-call", Statement, Rare, FileCalls, "@fs.stat(@folder, @callback<task>);"},
  {"failing-file-call", Statement, Usual, FileCalls,
   R"(@fs.@[stat|readFile|readdir|mkdir|unlink|open](@file + "/x", @callback<task,reason>);)"},
  {"failing-write", Statement, Rare, FileCalls,
   R"(@fs.@[writeFile|appendFile](@file + "/x", "x", @callback<task,reason>);)"},
  {"open-and-close", Statement, Rare, FileCalls,
   "@fs.open(@file, (error, fd) => @fs.close(fd, @callback<sealed,task>));"},
  {"file-call-at-once", Statement, Rare, FileCalls,
   R"(console.log("@label", @fs.@[existsSync|lstatSync|statSync|accessSync](@file) !== undefined);)"},
  {"file-promise", Promise, Usual, FileCalls,
   "@fs.promises.@[stat|lstat|access](@file).then(() => @block<plain,arrow,later>)"},
  {"failing-file-promise", Promise, Usual, FileCalls | Reject,
   R"(@fs.promises.@[stat|access|readFile|readdir|mkdir|unlink](@file + "/x"))", Throws},
  {"failing-write-promise", Promise, Rare, FileCalls | Reject,
   R"(@fs.promises.@[writeFile|appendFile](@file + "/x", "x"))", Throws},
  {"abortable-read", Statement, Usual, FileCalls | ReadFile | Abort,
   R"(@fs.readFile(@file, { signal: $controller.signal }, (error) => console.log("@label", error?.name));)"},
  {"aborted-file-promise", Promise, Rare, FileCalls | Abort | Reject,
   R"(@fs.promises.readFile(@file, { signal: AbortSignal.abort() }))", Throws},

  {"random-bytes", Statement, Usual, Crypto, "@crypto.randomBytes(@[4|4|0], @callback<task>);"},
  {"derive-key", Statement, Rare, Crypto, R"(@crypto.pbkdf2("a", "b", 1, 8, "sha1", @callback<task>);)"},

  {"receive-message", Statement, Common, ReceiveMessage | Channel,
   R"(console.log("@label", @threads.receiveMessageOnPort($channel.@[port1|port2])?.message);)"},
  {"post-and-receive", Statement, Usual, ReceiveMessage | Channel, R"($channel.port2.postMessage(5);
@defer(() => console.log("@label", @threads.receiveMessageOnPort($channel.port1)?.message));)"},

  {"bytes", Value, Usual, Bytes, R"(@[Buffer.from("ab")|Uint8Array.of(1, 2)|new TextEncoder().encode("ab")])"},
  {"post-bytes", Statement, Usual, Bytes | Channel, R"(const &private = Uint8Array.of(1, 2);
$channel.@[port2|port1].postMessage(&private);
console.log("@label", &private.fill(3));)"},
  {"transfer-bytes", Statement, Usual, Bytes | Channel, R"(const &private = new ArrayBuffer(2);
$channel.@[port2|port1].postMessage(new Uint8Array(&private), [&private]);
console.log("@label", &private.byteLength);)"},
});
// clang-format on

}  // namespace

std::span<const Rule> node_pool() { return kRules; }

}  // namespace tickwise::fuzz::rules
