// The module `tickwise._native`. Its types are declared to Python in tickwise/_native.pyi.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <string_view>

namespace tickwise::bindings {

namespace nb = nanobind;

// Lets other Python threads run during a long call.
using Unlocked = nb::call_guard<nb::gil_scoped_release>;

// A runtime may print any bytes, and a limit may cut a character in two.
inline nb::str to_text(std::string_view bytes) {
  return nb::steal<nb::str>(
      PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

void bind_contract(nb::module_& module);
void bind_model(nb::module_& module);
void bind_outline(nb::module_& module);
void bind_report(nb::module_& module);
void bind_oracle(nb::module_& module);
void bind_comparison(nb::module_& module);
void bind_claims(nb::module_& module);

}  // namespace tickwise::bindings
