// A real host may look up properties of its own objects, where the model simply does the work. So a
// program may not change or hide what a host's table gives an object, unless the row is marked
// replaceable. Properties of the program's own are free.
#include <fmt/format.h>

#include <algorithm>

#include "model/runtime/errors.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

bool is_guarded(const Property& property) { return (property.attributes & kGuarded) != 0; }

bool has_guarded_row(BuiltinTable table) {
  return std::ranges::any_of(table, [](const Builtin& row) {
    const bool is_constant = row.attributes == kFrozen;
    return !row.is_replaceable && !is_constant &&
           (row.kind != Builtin::Kind::Include || has_guarded_row(*row.included));
  });
}

[[noreturn]] void refuse_change(PropertyKey key) {
  unsupported(fmt::format("changing the host's property `{}`", key_to_text(key)));
}

}  // namespace

void Object::lift_guard() {
  guards_builtins_ = false;
  for (Property& property : properties_) {
    property.attributes &= static_cast<Attributes>(~unsigned{kGuarded});
  }
}

void Object::guard_property(Agent& agent, PropertyKey key) {
  const Property* property = find_own(agent, key);
  for (Object* above = may_be_hosts() ? prototype_ : nullptr;
       property == nullptr && above != nullptr; above = above->prototype_) {
    if (above->guards_builtins_) property = above->find_own(agent, key);
  }
  if (property == nullptr || !is_guarded(*property)) return;
  const bool is_state =
      property->kind == Property::Kind::Data && !tickwise::is_callable(property->value);
  if (is_state || agent.host().calls_own_methods()) refuse_change(key);
}

bool Object::has_guarded_property() const {
  if (!guards_builtins_) return false;
  if (builtins_ != nullptr) return has_guarded_row({builtins_, builtin_count_});
  return std::ranges::any_of(properties_, [](const Property& property) {
    return is_guarded(property) && property.attributes != kGuarded;
  });
}

void Object::guard_whole(Agent& agent, std::string_view change) const {
  for (const Object* object = this; object != nullptr;
       object = may_be_hosts() ? object->prototype_ : nullptr) {
    if (object->has_guarded_property() && agent.host().calls_own_methods()) {
      unsupported(fmt::format("{} an object of the host", change));
    }
  }
}

void require_original(Agent& agent, Object& object, const String* key) {
  const auto* method = peek(agent, &object, key).as_if<NativeFunction>();
  if (method == nullptr || method->name()->view() != key->view()) refuse_change(key);
}

}  // namespace tickwise
