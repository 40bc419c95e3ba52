#include "fuzz/differential/documents.h"

namespace tickwise::fuzz {

Json to_json(const std::optional<Schedule>& schedule) {
  return schedule ? report::json_of(*schedule) : nullptr;
}

Json to_json(const oracle::Observation& observation) {
  Json fields = report::json_of(observation.output);
  fields["ending"] = name_of(observation.ending);
  fields["reason"] = observation.reason;
  fields["stderr"] = observation.standard_error;
  return fields;
}

Json to_json(const oracle::RuntimeInfo& runtime) {
  Json fields{{"kind", runtime.kind_name()},
              {"executable", runtime.executable},
              {"version", runtime.version},
              {"versions", runtime.versions},
              {"controlled_clock", runtime.has_controlled_clock},
              {"worker", runtime.has_worker},
              {"losses", runtime.losses}};
  if (!runtime.lacks.empty()) fields["lacks"] = runtime.lacks;
  if (!runtime.engine.description.empty()) fields["description"] = runtime.engine.description;
  return fields;
}

Json to_json(const Comparison& difference) {
  Json fields{{"symptom", name_of(difference.symptom)},
              {"schedule", to_json(difference.schedule)},
              {"expected", report::json_of(difference.expected)},
              {"observed", to_json(difference.observed)}};
  fields["expected"]["stderr"] = difference.expected_errors;
  const std::string& transformed = difference.observed.transformed;
  if (!transformed.empty()) fields["transformed"] = transformed;
  return fields;
}

}  // namespace tickwise::fuzz
