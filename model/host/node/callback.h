#pragma once

#include <utility>

#include "model/async/jobs.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"

namespace tickwise::node {

// A function that waits in one of Node's queues, with the arguments that it will get.
struct Callback {
  Callback() = default;
  Callback(Agent& agent, TaskKind kind, Object* to_call, Arguments given, std::uint32_t delay = 0)
      : function(to_call),
        arguments(agent.heap, given),
        context(agent.realm->job_context),
        ticket(agent.recorder.queue(kind, agent.source_offset, delay)) {
    agent.recorder.note_callback(ticket, *to_call);
  }

  Completion<Value> run(Agent& agent, Value this_value) const {
    begin_task(agent, ticket);
    Cell* prior = std::exchange(agent.realm->job_context, context);
    const Value result = TRY(call(agent, function, this_value, arguments.span()));
    // After a throw, whoever listens for it is still in the callback's context.
    agent.realm->job_context = prior;
    return result;
  }

  // Where Node spreads the arguments, and so meets a replaced iterator.
  void require_plain_spreading(Agent& agent) const {
    Object* arrays = agent.existing(kArrayPrototype);
    if (arrays == nullptr || arguments.empty()) return;
    if (peek(agent, arrays, &symbols::kIterator).as_if<NativeFunction>() == nullptr) {
      unsupported("a callback's arguments, with the iterator of arrays replaced");
    }
  }

  void trace(Tracer& tracer) { tracer(function, arguments, context); }

  Object* function = nullptr;
  HeapVector<Value> arguments;
  Cell* context = nullptr;  // see Realm::job_context
  Ticket ticket;
};

}  // namespace tickwise::node
