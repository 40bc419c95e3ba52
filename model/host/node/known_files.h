// What a run knows of the file system, which it never looks at: that the program's files and
// folders are there, what it has written, and what it has had to suppose.
#pragma once

#include <cstdint>
#include <string_view>

#include "model/builtins/array_buffer.h"
#include "model/runtime/host_hooks.h"

namespace tickwise::node {

struct KnownFile final : Cell {
  enum class Kind : std::uint8_t {
    Unknown,
    Missing,
    Present,  // a file or a folder
    File,
    Folder,
    UnderFile,  // its path leads through a file, as if that were a folder
  };

  // Supposes it, if that is not known. A search tries both, and a single run takes the `usual`.
  bool exists(Agent& agent, bool usual = true);
  // Of one that exists.
  bool is_folder(Agent& agent);
  // Supposes that one which exists is what the caller needs, if that is not known.
  bool can_be(Kind wanted);
  // Makes it another `kind` of thing, whose contents are not known.
  void change(Agent& agent, Kind to);
  void release() { is_changing = --users != 0 && is_changing; }

  void trace(Tracer& tracer) override {
    tracer.address(script);
    tracer(kind, contents, is_own, is_changing, users);
  }

  Kind kind = Kind::Unknown;
  ArrayBuffer* contents = nullptr;  // if the program wrote them
  const Script* script = nullptr;   // if it is one of the program's files
  bool is_own = false;              // such a file, its folder, or a path through it
  bool is_changing = false;
  std::uint32_t users = 0;  // tasks under way
};

// The loader has found it, so it is there.
void know_program_file(Agent& agent, const Script& script);

// Checks the path as Node does. While a task changes the file, the result is a race: unsupported.
Completion<KnownFile*> look_up_file(Agent& agent, Value path);

enum class FileFault : std::uint8_t { NoEntry, Exists, NotFolder, IsFolder };

// UVException in src/api/exceptions.cc. Made from the loop, it has no frames.
Object* make_file_error(Agent& agent, FileFault fault, const String* system_call, Value path,
                        bool has_frames);
// Why a file that does not exist cannot be opened.
FileFault fault_of_absent(const KnownFile& file);

}  // namespace tickwise::node
