#include "model/interpreter/interface.h"

#include <algorithm>
#include <array>

#include "model/interpreter/closure.h"
#include "model/interpreter/frame.h"
#include "model/interpreter/script.h"
#include "model/runtime/errors.h"
#include "model/runtime/strings.h"
#include "model/syntax/rejection.h"
#include "model/syntax/scopes.h"

namespace tickwise {
namespace {

// The names that the language or HTML ([LegacyUnforgeable]) may fix on a global object. Looking up
// every name would take longer than most programs run.
bool may_be_fixed(std::u16string_view name) {
  constexpr auto kNames = std::to_array<std::u16string_view>(
      {u"undefined", u"NaN", u"Infinity", u"window", u"document", u"location", u"top"});
  return std::ranges::find(kNames, name) != kNames.end();
}

// https://tc39.es/ecma262/#sec-globaldeclarationinstantiation, for the names that are taken
Completion<void> claim_global_names(Agent& agent, const syntax::Scope& scope) {
  Object& global = *agent.realm->global;
  const auto refuse = [&](const String* name) {
    return throw_syntax_error(agent,
                              "Identifier '" + to_utf8(name) + "' has already been declared");
  };
  for (const syntax::Variable* one = scope.variables; one != nullptr; one = one->next) {
    if (one->kind != syntax::VariableKind::Let && one->kind != syntax::VariableKind::Const)
      continue;
    const String* name = &one->name->string;
    if (may_be_fixed(name->view()) && global.find_own(agent, name) != nullptr) return refuse(name);
  }
  for (const auto* one = scope.first_function; one != nullptr; one = one->next_in_scope) {
    const String* name = &one->name->name->string;
    if (global.find_own(agent, name) == nullptr) {
      global.append(agent, name, Value::undefined(), kWritable | kEnumerable);
    } else if (may_be_fixed(name->view())) {
      return refuse(name);
    } else {
      global.put(agent, name, Value::undefined(), kWritable | kEnumerable);
    }
  }
  return {};
}

}  // namespace

CallStack& fresh_call_stack() {
  thread_local CallStack stack;
  stack.clear();
  return stack;
}

Completion<Value> run_as_commonjs(Agent& agent, const Script& script, Value this_value,
                                  Arguments arguments) {
  return interpreter::run_to_completion(agent, {script.main(), nullptr, this_value, arguments});
}

Completion<Value> run_as_classic_script(Agent& agent, const Script& script) {
  try {
    const interpreter::Code& main = script.as_classic_script();
    TRY(claim_global_names(agent, script.global_scope()));
    return interpreter::run_to_completion(agent, {main, nullptr, agent.realm->global, {}});
  } catch (const syntax::Rejection& rejection) {
    agent.source_offset = script.first_offset() + rejection.offset;
    return throw_syntax_error(agent, rejection.message);
  }
}

std::optional<FunctionSource> source_of(Object& function) {
  const auto* closure = function.as_if<interpreter::Closure>();
  if (closure == nullptr) return std::nullopt;
  return FunctionSource{.text = closure->code.text, .is_class = closure->code.is_class()};
}

bool may_read_arguments(Object& function) {
  const auto* closure = function.as_if<interpreter::Closure>();
  if (closure == nullptr || closure->code.has_rest || closure->code.has_arguments) return true;
  return std::ranges::any_of(closure->code.instructions, [closure](const auto& instruction) {
    return instruction.op == interpreter::Op::LoadLocal &&
           instruction.at.slot < closure->code.parameter_count;
  });
}

}  // namespace tickwise
