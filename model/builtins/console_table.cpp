// Node's console.table: lib/internal/console/constructor.js and lib/internal/cli_table.js, v26.
#include <algorithm>

#include "model/builtins/inspect.h"
#include "model/builtins/support.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

struct Column {
  Text heading;
  std::vector<Text> cells;  // may end early
  std::size_t width = 0;

  void set(std::size_t row, Text text) {
    cells.resize(row + 1);
    cells[row] = std::move(text);
  }
};

Completion<Text> format_cell(Agent& agent, Value value) {
  InspectOptions options{.depth = 0};
  const auto* array = value.as_if<Array>();
  if (array == nullptr && value.is_object() && !is_callable(value) &&
      TRY(enumerable_own_keys(agent, value.as_object())).size() > 2) {
    options.depth = -1;
  }
  // With the marks gone, the whole table is one unknown span: the widths of its columns vary.
  Text text = without_marks(TRY(inspect_value(agent, value, options)));
  if (text.find('\n') != Text::npos || (array != nullptr && array->length() > 3)) {
    unsupported("console.table with a large value in a cell");
  }
  return text;
}

Text draw(Agent& agent, std::vector<Column> columns) {
  const std::size_t rows = columns[0].cells.size();
  std::size_t size = 0;
  for (Column& column : columns) {
    column.cells.resize(rows);
    column.cells.insert(column.cells.begin(), column.heading);
    for (const Text& cell : column.cells)
      column.width = std::max(column.width, display_width(cell));
    size += (column.width + 3) * (rows + 4);
    if (size > agent.limits.output_bytes) exceeded("output_bytes", agent.limits.output_bytes);
  }
  // `edges` are the left, middle and right ones.
  const auto line = [&](std::u16string_view edges, auto fill) {
    Text text;
    for (const Column& column : columns) text += edges[text.empty() ? 0 : 1] + fill(column);
    return text + edges[2];
  };
  const auto rule = [](const Column& column) { return Text(column.width + 2, u'─'); };
  Text text = line(u"┌┬┐", rule) + u"\n";
  for (std::size_t row = 0; row <= rows; ++row) {
    text += line(u"│││", [row](const Column& column) {
      const Text& cell = column.cells[row];
      return u" " + cell + Text(column.width - display_width(cell) + 1, ' ');
    });
    text += row == 0 ? u"\n" + line(u"├┼┤", rule) + u"\n" : u"\n";
  }
  return text + line(u"└┴┘", rule);
}

Text key_text(Agent& agent, PropertyKey key) {
  return Text(key_to_value(agent, key).as_string()->view());
}

}  // namespace

Completion<Text> format_table(Agent& agent, Object* data) {
  Column index{u"(index)"};
  Column primitives{u"Values"};
  std::vector<Column> fields;
  // From a property's key to its place in `fields`. Its own keys give the order of the columns.
  auto* places = agent.make<Object>(nullptr);
  for (const PropertyKey row_key : TRY(enumerable_own_keys(agent, data))) {
    const std::size_t row = index.cells.size();
    index.cells.push_back(key_text(agent, row_key));
    const Value item = TRY(get(agent, data, row_key));
    if (!item.is_object()) {
      primitives.set(row, TRY(format_cell(agent, item)));
      continue;
    }
    for (const PropertyKey key : TRY(enumerable_own_keys(agent, item.as_object()))) {
      if (places->find_own(agent, key) == nullptr) {
        places->append(agent, key, index_value(std::ssize(fields)));
        fields.push_back({key_text(agent, key)});
        if (fields.size() * row > agent.limits.output_bytes / 8) {
          exceeded("output_bytes", agent.limits.output_bytes);
        }
      }
      const auto place = static_cast<std::size_t>(places->find_own(agent, key)->value.as_number());
      fields[place].set(row, TRY(format_cell(agent, TRY(get(agent, item, key)))));
    }
  }
  std::vector<Column> columns{std::move(index)};
  for (const PropertyKey key : MUST(places->own_keys(agent))) {
    columns.push_back(
        std::move(fields[static_cast<std::size_t>(peek(agent, places, key).as_number())]));
  }
  if (!primitives.cells.empty()) columns.push_back(std::move(primitives));
  return draw(agent, std::move(columns));
}

}  // namespace tickwise
