// The JSON forms of the model's values. Only this header needs nlohmann's library.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise::report {

using Json = nlohmann::ordered_json;

Json json_of(const Output& output);
Json json_of(const Schedule& schedule);
Json json_of(const Run& run, std::string_view main_file);

// Adds `file` to what has a line, if that is not in the main file.
Json with_file(Json json, const Position& position, std::string_view main_file);

// On one line. Bytes that are not UTF-8 are replaced, since a limit may cut a character in two.
std::string text_of(const Json& json);

// Null for 0, which stands for no line or column.
inline Json counted_from_one(std::uint32_t number) { return number != 0 ? Json(number) : Json(); }

}  // namespace tickwise::report
