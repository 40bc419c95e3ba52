// process.stdout and process.stderr as pipes, and the console's way through them:
// lib/internal/streams/writable.js and kWriteToConsole in lib/internal/console/constructor.js
// (Node 26).
#pragma once

#include "model/runtime/native.h"
#include "model/runtime/printing.h"

namespace tickwise::node {

Completion<Value> get_stdout(Agent& agent, const Call& call);
Completion<Value> get_stderr(Agent& agent, const Call& call);

// See HostHooks::console_writer. Null stands for a write that no part of the program can see.
Object* console_writer_for(Agent& agent, Stream target);

}  // namespace tickwise::node
