#include "model/interpreter/slow_paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "model/async/disposal.h"
#include "model/interpreter/arguments.h"
#include "model/interpreter/classes.h"
#include "model/interpreter/closure.h"
#include "model/interpreter/import_call.h"
#include "model/interpreter/iterating.h"
#include "model/interpreter/messages.h"
#include "model/interpreter/source_module.h"
#include "model/runtime/array.h"
#include "model/runtime/bigint.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/operators.h"
#include "model/runtime/strings.h"

namespace tickwise::interpreter {
namespace {

// The element of an array that a key names, if using it needs no checks.
Value* find_element(Value base, Value key) {
  const auto* array = base.as_if<Array>();
  if (array == nullptr || !key.is_plain_number()) return nullptr;
  const double number = key.as_number();
  const std::span<Value> elements = array->elements();
  const bool in_range = number >= 0 && number < static_cast<double>(elements.size());
  if (!in_range) return nullptr;
  const auto index = static_cast<std::uint32_t>(number);
  return index == number && !elements[index].is_empty() ? &elements[index] : nullptr;
}

// A nullish base fails before the key is converted.
Completion<PropertyKey> key_for(Agent& agent, Value base, Value key) {
  if (base.is_nullish() && key.is_object()) key = make_string(agent, describe(agent, key));
  return to_property_key(agent, key);
}

Completion<void> store_global(Agent& agent, Frame& frame, const String* name, bool strict) {
  Object* global = agent.realm->global;
  if (strict) {
    const bool exists = TRY(global->has_property(agent, name));
    if (!exists) return throw_not_defined(agent, name);
  }
  return set(agent, global, name, frame.pop(), strict);
}

// https://tc39.es/ecma262/#sec-ordinarycallbindthis
Value this_of(Agent& agent, Frame& frame) {
  if (frame.code.strict || frame.callee == nullptr) return frame.this_value;
  if (frame.this_value.is_nullish()) return agent.realm->global;
  return MUST(to_object(agent, frame.this_value));
}

Completion<bool> has(Agent& agent, Value key, Value object, bool is_private) {
  if (!object.is_object()) {
    return throw_type_error(
        agent, fmt::format("Cannot use 'in' operator to search for '{}' in {}",
                           describe(agent, is_private ? key.as_symbol()->description : key),
                           describe(agent, object)));
  }
  if (is_private) return object.as_object()->find_own(agent, key.as_symbol()) != nullptr;
  return object.as_object()->has_property(agent, TRY(to_property_key(agent, key)));
}

Completion<bool> delete_from(Agent& agent, Value base, Value key, bool strict) {
  Object* object = TRY(to_object(agent, base));
  const PropertyKey property = TRY(to_property_key(agent, key));
  if (!strict) return object->delete_property(agent, property);
  TRY(delete_property_or_throw(agent, object, property));
  return true;
}

Completion<bool> test(Agent& agent, Op op, Value left, Value right, bool strict) {
  switch (op) {
    case Op::LooseEqual:
      return is_loosely_equal(agent, left, right);
    case Op::InstanceOf:
      return instance_of(agent, left, right);
    case Op::Delete:
      return delete_from(agent, left, right, strict);
    default:
      return has(agent, left, right, op == Op::HasPrivate);
  }
}

Resources& resources_of(Frame& frame, const Instruction& instruction) {
  return *frame.slot(instruction.at.slot).as_internal<Resources>();
}

Value mark_varying(Value value) {
  const bool can_vary = value.is_number() || value.is_bigint() || value.is_string();
  return can_vary && value.tracking() < Tracking::Varying ? value.tracked_as(Tracking::Varying)
                                                          : value;
}

// Anything but whole numbers is left to the loop itself.
Value count_up(Agent& agent, Value counter, Value bound, bool passes_bound) {
  if (!agent.limits.shortcuts.counted_loops) return counter;
  if (!counter.is_plain_number() || !bound.is_plain_number()) return counter;
  constexpr double kLargestExact = 0x1p53;
  const double first = counter.as_number();
  const double last =
      passes_bound ? std::floor(bound.as_number()) + 1 : std::ceil(bound.as_number());
  const bool is_exact =
      first == std::trunc(first) && first > -kLargestExact && last < kLargestExact;
  if (!is_exact || !(first < last)) return counter;
  agent.realm->skipped_rounds += static_cast<std::uint64_t>(last - first);
  // Adding 0 turns -0 into the 0 that counting gives.
  return Value::number(last + 0.0);
}

Completion<void> copy_properties(Agent& agent, Frame& frame) {
  std::vector<PropertyKey> excluded;
  for (const Value key : frame.pop().as_if<Array>()->elements()) {
    excluded.push_back(MUST(to_property_key(agent, key)));
  }
  const Value source = frame.pop();
  return copy_data_properties(agent, frame.peek().as_object(), source, excluded);
}

void set_prototype(Agent& agent, Object* object, Value prototype) {
  if (!prototype.is_object() && !prototype.is_null()) return;
  MUST(object->set_prototype_of(agent, prototype.is_null() ? nullptr : prototype.as_object()));
}

// https://tc39.es/ecma262/#sec-gettemplateobject
Value template_object(Agent& agent, const Instruction& instruction) {
  const auto& node = instruction.node->as<syntax::Template>();
  Cell*& roots = agent.realm->interpreter_roots;
  if (roots == nullptr) roots = agent.make<Object>(nullptr);
  auto* by_offset = static_cast<Object*>(roots);
  const PropertyKey site = PropertyKey::index(instruction.offset);
  if (const Property* made = by_offset->find_own(agent, site)) return made->value;

  const auto frozen_texts = [&](const syntax::Name* syntax::TemplatePart::* which, Object* raw) {
    Object* texts = make_array(agent);
    std::uint32_t index = 0;
    for (const syntax::TemplatePart& part : node.parts) {
      const Value text = part.*which != nullptr ? &(part.*which)->string : Value::undefined();
      MUST(texts->define_own_property(agent, PropertyKey::index(index++),
                                      PropertyDescriptor::data(text, kEnumerable)));
    }
    if (raw != nullptr) texts->append(agent, "raw"_s, raw, kFrozen);
    MUST(texts->define_own_property(agent, "length"_s, {.writable = false}));
    MUST(texts->prevent_extensions(agent));
    return texts;
  };
  Object* raw = frozen_texts(&syntax::TemplatePart::raw, nullptr);
  return by_offset->append(agent, site, frozen_texts(&syntax::TemplatePart::cooked, raw)).value;
}

// https://tc39.es/ecma262/#sec-ecmascript-function-objects-construct-argumentslist-newtarget
Completion<Value> derived_result(Agent& agent, Frame& frame, const Instruction& instruction) {
  if (frame.peek().is_object()) return frame.peek();
  if (!frame.peek().is_undefined()) {
    return throw_type_error(agent, "Derived constructors may only return object or undefined");
  }
  const Value receiver = frame.captured(instruction);
  if (receiver.is_empty()) return throw_fault(agent, Fault::Uninitialized, instruction.variable);
  return receiver;
}

}  // namespace

Completion<Value> load_global(Agent& agent, const Instruction& instruction) {
  Object* global = agent.realm->global;
  const Value value = TRY(get(agent, global, instruction.name));
  if (!value.is_undefined() || instruction.flag != 0) return value;
  const bool exists = TRY(global->has_property(agent, instruction.name));
  if (!exists) return throw_not_defined(agent, instruction.name);
  return value;
}

Completion<Value> get_keyed(Agent& agent, Value base, Value key) {
  if (const Value* element = find_element(base, key)) return *element;
  return get(agent, base, TRY(key_for(agent, base, key)));
}

Completion<void> set_keyed(Agent& agent, Value base, Value key, Value value, bool strict) {
  if (Value* element = find_element(base, key)) {
    *element = value;
    return {};
  }
  return set(agent, base, TRY(key_for(agent, base, key)), value, strict);
}

Completion<void> perform(Agent& agent, Frame& frame, const Instruction& instruction) {
  switch (instruction.op) {
    case Op::Hole:
      frame.push(Value::empty());
      break;
    case Op::BigInt:
      frame.push(Value::bigint(string_to_bigint(agent, instruction.name->view())));
      break;
    case Op::Bury:
      std::rotate(&frame.peek(instruction.at.slot), &frame.peek(), frame.top);
      break;

    case Op::BindThis:
      if (!frame.captured(instruction).is_empty()) {
        return throw_reference_error(agent, "Super constructor may only be called once");
      }
      frame.captured(instruction) = frame.pop();
      break;
    case Op::StoreGlobal:
      return store_global(agent, frame, instruction.name, instruction.flag != 0);
    case Op::DeclareGlobal:
      if (Object* global = agent.realm->global;
          global->find_own(agent, instruction.name) == nullptr) {
        global->append(agent, instruction.name, Value::undefined(), kWritable | kEnumerable);
      }
      break;
    case Op::LoadGlobalObject:
      frame.push(agent.realm->global);
      break;
    case Op::LoadThis:
      frame.push(this_of(agent, frame));
      break;
    case Op::LoadNewTarget:
      frame.push(frame.new_target != nullptr ? frame.new_target : Value::undefined());
      break;
    case Op::LoadCallee:
      frame.push(frame.callee);
      break;

    case Op::JumpIfDefined:
      if (!frame.pop().is_undefined()) frame.jump(instruction);
      break;
    case Op::JumpUnlessNullish:
      if (!frame.pop().is_nullish()) frame.jump(instruction);
      break;
    case Op::ShortCircuit:
      if (!frame.peek().is_nullish()) break;
      frame.top -= instruction.at.slot;
      frame.jump(instruction);
      break;
    case Op::JumpUnlessWaited:
      if (!std::exchange(frame.waited, false)) frame.jump(instruction);
      break;
    case Op::EnterCleanup:
      frame.slot(instruction.at.slot) = Value::number(frame.next_index());
      frame.clear_stack();
      frame.jump(instruction);
      break;
    case Op::LeaveCleanup: {
      const double back = std::exchange(frame.slot(instruction.at.slot), {}).as_number();
      frame.next = &frame.code.instructions[static_cast<std::size_t>(back)];
      break;
    }
    case Op::Throw:
      return agent.throw_value(frame.pop());
    case Op::Fail:
      return throw_fault(agent, static_cast<Fault>(instruction.flag), instruction.variable);

    case Op::NameFunction:
      frame.peek().as_if<Closure>()->name_after(agent, MUST(to_property_key(agent, frame.peek(1))));
      break;
    case Op::MapArguments:
      map_arguments(agent, frame, instruction.node->as<syntax::Function>());
      break;

    case Op::LooseEqual:
    case Op::In:
    case Op::InstanceOf:
    case Op::HasPrivate:
    case Op::Delete: {
      const Value right = frame.pop();
      frame.peek() =
          Value::boolean(TRY(test(agent, instruction.op, frame.peek(), right, frame.code.strict)));
      break;
    }
    case Op::TypeOf:
      frame.peek() = type_of(frame.peek());
      break;
    case Op::ToNumeric:
      frame.peek() = TRY(to_numeric(agent, frame.peek()));
      break;
    case Op::ToKey:
      frame.peek() = TRY(to_primitive(agent, frame.peek(), Hint::String));
      break;
    case Op::AppendText: {
      const Value text = TRY(to_string_value(agent, frame.pop()));
      frame.peek() = TRY(apply(agent, Arithmetic::Add, frame.peek(), text));
      break;
    }
    case Op::MarkVarying:
      frame.peek() = mark_varying(frame.peek());
      break;
    case Op::CountUp: {
      const Value bound = frame.pop();
      frame.peek() = count_up(agent, frame.peek(), bound, instruction.flag != 0);
      break;
    }

    case Op::GetPrivate:
      return get_private(agent, frame);
    case Op::SetPrivate:
      return set_private(agent, frame);
    case Op::GetSuper:
      return get_super(agent, frame);
    case Op::SetSuper:
      return set_super(agent, frame);

    case Op::NewArray:
      frame.top -= instruction.count;
      frame.push(make_array(agent, {frame.top, instruction.count}));
      break;
    case Op::Append: {
      const Value element = frame.pop();
      frame.peek().as_if<Array>()->push(agent.heap, element);
      break;
    }
    case Op::AppendRest:
      return append_rest(agent, frame);
    case Op::NewObject:
      frame.push(make_object(agent));
      break;
    case Op::DefineNamed:
    case Op::DefineKeyed: {
      const Value value = frame.pop();
      const PropertyKey key = instruction.op == Op::DefineNamed
                                  ? instruction.name
                                  : MUST(to_property_key(agent, frame.pop()));
      frame.peek().as_object()->put(agent, key, value);
      break;
    }
    case Op::DefineMethod:
      return define_object_method(agent, frame, instruction.node->as<syntax::Property>());
    case Op::SetPrototype:
      set_prototype(agent, frame.peek(1).as_object(), frame.peek());
      frame.pop();
      break;
    case Op::CopyProperties:
      return copy_properties(agent, frame);
    case Op::CheckDestructurable:
      if (!frame.peek().is_nullish()) break;
      return throw_not_destructurable(agent, *instruction.site, frame.peek());
    case Op::RegExp: {
      const auto& literal = instruction.node->as<syntax::RegExp>();
      const std::array<Value, 2> parts{&literal.pattern->string, &literal.flags->string};
      Object* constructor = agent.intrinsic(kRegExpConstructor);
      frame.push(TRY(construct(agent, constructor, parts, constructor)));
      break;
    }
    case Op::TemplateObject:
      frame.push(template_object(agent, instruction));
      break;

    case Op::NewPrivateName:
      frame.push(make_symbol(agent, instruction.name, /*is_private=*/true));
      break;
    case Op::NewClass:
      return new_class(agent, frame, *instruction.code);
    case Op::DefineElement:
      return define_element(agent, frame, instruction);
    case Op::InitializeStatics:
      return initialize_statics(agent, frame);
    case Op::InitializeInstance:
      return initialize_instance(agent, frame);
    case Op::SuperConstructor:
      push_super_constructor(frame);
      break;
    case Op::DerivedResult:
      frame.peek() = TRY(derived_result(agent, frame, instruction));
      break;

    case Op::BeginIteration:
      return begin_iteration(agent, frame, instruction);
    case Op::Step:
      return step(agent, frame, instruction);
    case Op::Skip:
      return skip(agent, frame, instruction);
    case Op::CallNext:
      return call_next(agent, frame, instruction);
    case Op::UnpackItem:
    case Op::UnpackResult:
    case Op::UnpackLastResult:
      return unpack_result(agent, frame, instruction);
    case Op::CallReturn:
      return call_return(agent, frame, instruction);
    case Op::CheckResult:
      TRY(require_iterator_result(agent, frame.peek()));
      break;
    case Op::BeginKeys:
      return begin_keys(agent, frame);
    case Op::NextKey:
      return next_key(agent, frame, instruction);
    case Op::Delegate:
      return delegate(agent, frame, instruction);
    case Op::EndRound:
      // DEVIATION: V8 6 takes `continue` for leaving the loop, until some round ends without one,
      // and so may close an iterator that has run out.
      iteration_of(frame, instruction).received =
          instruction.flag != 0 && agent.rules.continue_closes_iterator ? Resumption::Return
                                                                        : Resumption::Next;
      break;
    case Op::JumpUnlessReturning:
      if (iteration_of(frame, instruction).received != Resumption::Return) frame.jump(instruction);
      break;

    case Op::NewResources:
      frame.push(Value::internal(agent.make<Resources>()));
      break;
    case Op::AddResource: {
      const bool is_due = instruction.count == 0 || agent.rules.for_using_disposes_each_round;
      return resources_of(frame, instruction)
          .add(agent, is_due ? frame.peek() : Value::undefined(),
               static_cast<Disposal>(instruction.flag));
    }
    case Op::NoteFailure:
      resources_of(frame, instruction).fail(agent, frame.pop());
      break;
    case Op::Dispose:
      frame.push(TRY(resources_of(frame, instruction).dispose_until_await(agent)));
      if (frame.peek().is_empty()) frame.jump(instruction);
      break;

    case Op::RequireSyntax:
      if (agent.rules.has(static_cast<Change>(instruction.flag))) break;
      return throw_syntax_error(agent, "The program's syntax is newer than this version of V8");
    case Op::ImportCall: {
      const Value options = frame.pop();
      frame.peek() = evaluate_import_call(agent, *instruction.script, frame.peek(), options);
      break;
    }
    case Op::ImportMeta:
      frame.push(MUST(source_module(agent, *instruction.script))->meta(agent));
      break;
    default:
      assumption_failed("each case is handled");
  }
  return {};
}

}  // namespace tickwise::interpreter
