// A pattern is JavaScript, indented as it is to be printed, with these holes in it.
//
//   @value @values @promise @callback @sequence @stream @reason @delay @defer @block
//                 A child of that sort.
//   @lines        A block without braces, on a line of its own.
//   @moduleFile @scriptFile
//                 A block that is a file of its own. Its specifier stands here.
//   @knownFile    The specifier of an ES module that has been met already.
//   @[a|b|c]      One of these texts, the simplest first.
//   @label        Text that no other construct in the program prints.
//   @counter      A variable of this construct alone, which starts at 0 when the program does.
//   @fs @timers @events @util @threads @crypto @hooks @storage @isMain @file @folder @Sub @inner
//                 See imports().
//   $kind         A visible name of that kind. Without one the construct is not printed.
//   &kind         The name that the construct declares for the statements after it.
//   %kind         A name that the construct binds for its next block. In a callback, %argument is
//                 of whatever kind the callback is passed.
//   [[a &kind b]] Printed only if something uses the name.
//   «a»           An optional part, such as a guard that makes the program end. print() leaves it
//                 out on request, to make a counterexample easier to read.
//
// A child may be followed by attributes, as in @block<async,caught>.
//
//   plain async generator asyncGenerator
//                 It is the body of such a function.
//   sealed        It is inside a function, and may not return from it.
//   top topAwait  It is the program's top level.
//   module        It is the top level of an ES module.
//   loop          It is a loop's body.
//   arrow         It is an arrow's body.
//   later         It runs after the current statement.
//   ignored       It is a callback whose result nothing looks at.
//   task          `later`, `ignored` and `stray`: the host calls it.
//   caught stray  Whether the construct catches what it throws, or no `catch` around it does.
//   a kind        It is a callback that is passed one of these.
#pragma once

#include "fuzz/language/construct.h"

namespace tickwise::fuzz {

// Throws std::logic_error for a faulty pattern.
Construct compile(const Rule& rule);

}  // namespace tickwise::fuzz
