// https://tc39.es/ecma262/#sec-regexp-regular-expression-objects
#pragma once

#include "model/builtins/builtins.h"
#include "model/runtime/native.h"

namespace tickwise {

class RegExp final : public Object {
 public:
  static constexpr ObjectClass kClass{"RegExp"};

  RegExp(Object* prototype, const String* pattern, const String* letters)
      : Object(prototype, kClass), source(pattern), flags(letters) {}

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(source, flags);
  }

  const String* source;
  const String* flags;
};

inline bool has_flag(const String* flags, char16_t flag) {
  return flags->view().find(flag) != std::u16string_view::npos;
}

// https://tc39.es/ecma262/#sec-isregexp
Completion<bool> is_regexp(Agent& agent, Value value);
// https://tc39.es/ecma262/#sec-regexpexec
Completion<Value> regexp_exec(Agent& agent, Object* regexp, const String* subject);
// `/source/flags`
Completion<Value> regexp_text(Agent& agent, Object* regexp);
// The receiver of a method that works on any object.
Completion<Object*> regexp_receiver(Agent& agent, const Call& args);

// The methods that strings hand over to.
extern const BuiltinTable kRegExpStringMethods;

}  // namespace tickwise
