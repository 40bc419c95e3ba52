#pragma once

#include <string>
#include <string_view>

#include "model/runtime/agent.h"
#include "model/runtime/property_key.h"

namespace tickwise {

const String* make_string(Agent& agent, std::u16string_view units);
const String* make_string(Agent& agent, std::string_view utf8);

// A string that reads as `face`, and keeps another beside it: see variable_text.h.
struct StringForms {
  const String* face = nullptr;
  const String* marked = nullptr;
};
const String* make_string(Agent& agent, StringForms forms);
// Both are null for a string that was not made so.
StringForms forms_of(const String& string);

// Appending to the same string again and again takes linear time in all.
Completion<const String*> concatenate(Agent& agent, const String* left, const String* right);
// Throws V8's RangeError for a string that it could not hold.
Completion<void> check_string_length(Agent& agent, double length);

// A lone surrogate becomes U+FFFD, as it does on a real standard output.
void append_utf8(std::string& out, std::u16string_view units);
std::string to_utf8(const String* string);

// https://tc39.es/ecma262/#sec-numeric-types-number-tostring
std::string number_to_text(double number);
// https://tc39.es/ecma262/#sec-stringtonumber
double string_to_number(std::u16string_view text);
// White space and line terminators, as `trim` has them.
bool is_white_space(char16_t unit);
std::u16string_view trim(std::u16string_view text);

PropertyKey key_of(const String* string);
PropertyKey key_of(Agent& agent, double number);
// A string or a symbol.
Value key_to_value(Agent& agent, PropertyKey key);
// For messages: `name`, `0` or `Symbol(name)`.
std::string key_to_text(PropertyKey key);

const Symbol* make_symbol(Agent& agent, const String* description, bool is_private = false);

// Marks the allocations behind a string that is in the heap.
void trace_string_storage(const String& string, Tracer& tracer);

}  // namespace tickwise
