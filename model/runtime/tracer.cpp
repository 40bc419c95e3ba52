#include "model/runtime/tracer.h"

#include "model/runtime/object.h"

namespace tickwise {

void Tracer::trace_referent(Value value) {
  switch (value.type()) {
    case Value::Type::String:
    case Value::Type::BigInt:
      string(value.face_value().as_string());
      break;
    case Value::Type::Symbol:
      symbol(value.as_symbol());
      break;
    case Value::Type::Object:
      cell(value.as_object());
      break;
    case Value::Type::Internal:
      cell(value.as_internal());
      break;
    default:
      break;
  }
}

}  // namespace tickwise
