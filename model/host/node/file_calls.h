// What the functions of `fs` share, each of which comes in up to three forms.
#pragma once

#include <cstdint>
#include <vector>

#include "model/host/node/pool_tasks.h"
#include "model/runtime/native.h"

namespace tickwise::node {

extern const Intrinsic kFsModule;
extern const Intrinsic kFsPromisesModule;

enum class Form : std::uint8_t { Sync, Callback, Promise };

// One call, without its callback.
struct FileCall {
  Value operator[](std::size_t index) const { return Call{.arguments = arguments}[index]; }

  // A task that fails as the system's call does on the path, which is the first argument.
  PoolTask failure(Agent& agent, FileFault fault, const String* system_call) const;

  Form form = Form::Sync;
  Arguments arguments;
  Object* callback = nullptr;
};

// Checks the arguments, and says what the pool would do. It makes no requests if it fails at once.
using FileOperation = Completion<PoolTask> (*)(Agent&, const FileCall&);

// In whole_files.cpp.
Completion<PoolTask> read_file(Agent& agent, const FileCall& call);
Completion<PoolTask> write_file(Agent& agent, const FileCall& call);
Completion<PoolTask> append_file(Agent& agent, const FileCall& call);
// How many jobs the result of each of their requests takes in `fs/promises`.
std::vector<int> jobs_of_whole_file(Agent& agent, const PoolTask& task, bool reads);

// In file_entries.cpp. Each is one request.
Completion<PoolTask> stat_file(Agent& agent, const FileCall& call);
Completion<PoolTask> stat_link(Agent& agent, const FileCall& call);
Completion<PoolTask> access_file(Agent& agent, const FileCall& call);
Completion<PoolTask> read_folder(Agent& agent, const FileCall& call);
Completion<PoolTask> make_folder(Agent& agent, const FileCall& call);
Completion<PoolTask> unlink_file(Agent& agent, const FileCall& call);
Completion<PoolTask> open_file(Agent& agent, const FileCall& call);
Completion<PoolTask> close_file(Agent& agent, const FileCall& call);

}  // namespace tickwise::node
