// The constructors and prototypes of async functions, generators and async generators as functions.
#include <array>

#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"

namespace tickwise {
namespace {

Completion<Value> compile_from_text(Agent& /*agent*/, const Call& /*call*/) {
  unsupported("making a function from text");
}

template <AsciiLiteral Name, const Intrinsic& Prototype>
Value make_kind_constructor(Agent& agent, Object& /*prototype*/) {
  static constexpr std::array kStatics{function_basics(), prototype_is(Prototype)};
  return make_constructor(agent, &kLiteralString<Name>, 1, compile_from_text, kStatics,
                          agent.intrinsic(kFunctionConstructor));
}

template <AsciiLiteral Name, const Intrinsic& Prototype>
constexpr Builtin kind_constructor() {
  return computed("constructor"_s, make_kind_constructor<Name, Prototype>, kConfigurable);
}

constexpr std::array kAsyncFunctionProperties{
    kind_constructor<"AsyncFunction", kAsyncFunctionPrototype>(),
    to_string_tag<"AsyncFunction">(),
};

constexpr std::array kGeneratorFunctionProperties{
    prototype_is(kGeneratorPrototype).with(kConfigurable),
    kind_constructor<"GeneratorFunction", kGeneratorFunctionPrototype>(),
    to_string_tag<"GeneratorFunction">(),
};

constexpr std::array kAsyncGeneratorFunctionProperties{
    prototype_is(kAsyncGeneratorPrototype).with(kConfigurable),
    kind_constructor<"AsyncGeneratorFunction", kAsyncGeneratorFunctionPrototype>(),
    to_string_tag<"AsyncGeneratorFunction">(),
};

}  // namespace

const Intrinsic kAsyncFunctionPrototype(kStandard,
                                        table_object<kAsyncFunctionProperties, kFunctionPrototype>);
const Intrinsic kGeneratorFunctionPrototype(
    kStandard, table_object<kGeneratorFunctionProperties, kFunctionPrototype>);
const Intrinsic kAsyncGeneratorFunctionPrototype(
    kStandard, table_object<kAsyncGeneratorFunctionProperties, kFunctionPrototype>);

}  // namespace tickwise
