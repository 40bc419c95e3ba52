// The tables of constructs. Every row keeps three promises, whatever its children are.
//
// It is valid JavaScript. A child inside a function that the pattern writes out says which kind of
// function that is.
//
// It ends under every schedule. A name is not visible inside its own declaration, so nothing
// recurs. Whatever could run a callback again and again (an interval, a lasting listener, a
// refresh) spends a counter first, and whatever could keep the loop waiting is closed.
//
// It logs nothing that an engine may word as it likes. Errors travel as reasons and never as
// values, and neither a clock's value nor a file's contents travel at all.
#pragma once

#include <span>

#include "fuzz/language/construct.h"

namespace tickwise::fuzz::rules {

// The words that rows are written in.
using namespace feature;
using namespace trait;
using enum Sort;
using enum Frequency;

std::span<const Rule> language();
std::span<const Rule> promises();
std::span<const Rule> async();
std::span<const Rule> node_loop();
std::span<const Rule> node_events();
std::span<const Rule> node_library();
std::span<const Rule> disposal();
std::span<const Rule> node_context();
std::span<const Rule> node_pool();
std::span<const Rule> browser();
std::span<const Rule> modules();
std::span<const Rule> streams();

}  // namespace tickwise::fuzz::rules
