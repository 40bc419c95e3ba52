// What the WebAssembly module exports: a request in JSON comes in, and its answer goes out.
#include <emscripten/emscripten.h>

#include <algorithm>
#include <limits>
#include <new>
#include <string>

#include "model/report/assertions.h"
#include "model/report/captions.h"
#include "model/report/documents.h"
#include "model/report/explainer.h"
#include "model/report/json.h"
#include "model/report/wording.h"

namespace tickwise::report {
namespace {

// What goes in or out: a request and then its answer, and the entries that `look_up` finds.
std::string message;

// Leaves a DirectoryEntry in `message`, as JSON.
extern "C" EM_IMPORT(look_up) void look_up(const char* path, std::size_t size);

DirectoryEntry entry_at(const std::string& path) {
  look_up(path.data(), path.size());
  const Json entry = Json::parse(message);
  if (entry.is_null()) return {};
  if (!entry.contains("text"))
    return {.kind = DirectoryEntry::Kind::Folder, .path = entry.at("path")};
  return {.kind = DirectoryEntry::Kind::File, .path = entry.at("path"), .text = entry.at("text")};
}

template <typename Number>
void read_number(const Json& fields, const char* name, Number& number) {
  if (!fields.contains(name)) return;
  number = static_cast<Number>(std::min<std::uint64_t>(fields.at(name).get<std::uint64_t>(),
                                                       std::numeric_limits<Number>::max()));
}

Limits limits_of(const Json& fields) {
  Limits limits;
  read_number(fields, "source_bytes", limits.source_bytes);
  read_number(fields, "nesting", limits.nesting);
  read_number(fields, "steps", limits.steps);
  read_number(fields, "heap_bytes", limits.heap_bytes);
  read_number(fields, "output_bytes", limits.output_bytes);
  read_number(fields, "paths", limits.paths);
  read_number(fields, "clock_reads", limits.clock_reads);
  return limits;
}

Profile profile_of(const Json& request) {
  Profile profile = profile_named(request.at("host").get<std::string>());
  for (const Json& entry : request.value("node_flags", Json::array())) {
    const auto flag = entry.get<std::string>();
    std::optional<Profile> flagged = with_node_flag(profile, flag);
    if (!flagged) throw Refusal("the host " + profile.name + " has no " + flag);
    profile = *std::move(flagged);
  }
  return profile;
}

SourceOptions source_options_of(const Json& source, const Profile& profile) {
  SourceOptions options{.typescript = source.at("typescript"), .name = source.at("name")};
  if (source.contains("module")) options.goal = source.at("module") ? Goal::Module : Goal::CommonJs;
  if (profile.loads_modules) options.goal = Goal::Module;
  if (source.contains("path"))
    options.loader = {.main_path = source.at("path"), .look_up = entry_at};
  return options;
}

std::optional<std::int64_t> jitter_of(const Json& request) {
  if (!request.contains("jitter_ms")) return kDefaultJitterMs;
  const Json& jitter = request.at("jitter_ms");
  return jitter.is_null() ? std::nullopt : std::optional(jitter.get<std::int64_t>());
}

Output output_of(const Json& request) {
  Output output{.exit_code = request.value("exit_code", 0)};
  for (const Json& line : request.at("lines")) output.text += line.get<std::string>() + "\n";
  return output;
}

Explainer explainer_of(const Subject& subject, const Json& request) {
  ExplainOptions options{.jitter_ms = jitter_of(request)};
  read_number(request, "order", options.order);
  read_number(request, "first", options.most_steps);
  return {subject, options};
}

// The document of `orders`, with the words that the command prints around it.
std::string overview(const Subject& subject, const Listing& listing,
                     std::optional<std::int64_t> jitter_ms) {
  Json json = Json::parse(orders_document(subject, listing, jitter_ms));
  json["headline"] = headline(listing, subject.profile, jitter_ms);
  json["remarks"] = remarks(subject.file, listing);
  for (const Caption& caption : captions(subject, listing)) {
    json["captions"].push_back({{"facts", caption.facts}, {"race", caption.race}});
  }
  return text_of(json);
}

std::string answer_to(const Json& request) {
  const auto question = request.at("question").get<std::string>();
  if (question == "hosts") return text_of(profile_names());
  const Profile profile = profile_of(request);
  const Limits limits = limits_of(request.value("limits", Json::object()));
  const Json& source = request.at("source");
  const Program program(source.at("text").get_ref<const std::string&>(),
                        source_options_of(source, profile), limits);
  const Subject subject{
      .program = program, .profile = profile, .limits = limits, .file = source.at("name")};

  if (question == "run") return run_document(subject, run(program, profile, {.limits = limits}));
  if (question == "permits") return text_of(permits(subject, output_of(request)));
  if (question == "explain") return explainer_of(subject, request).document();
  if (question == "stepper") return explainer_of(subject, request).stepper_data();
  const std::optional<std::int64_t> jitter_ms = jitter_of(request);
  if (question == "guarantees") return text_of(guarantees(subject, output_of(request), jitter_ms));
  const Listing listing =
      list_orders(program, profile, {.limits = limits, .jitter_ms = jitter_ms, .trace = true});
  return (question == "orders" ? orders_document : overview)(subject, listing, jitter_ms);
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* make_room(std::size_t bytes) {
  message.resize(bytes);
  return message.data();
}

EMSCRIPTEN_KEEPALIVE const char* answer() {
  try {
    message = answer_to(Json::parse(message));
  } catch (const std::bad_alloc&) {
    message = text_of({{"error", "out of memory"}});
  } catch (const std::exception& error) {
    message = text_of({{"error", error.what()}});
  }
  return message.data();
}

EMSCRIPTEN_KEEPALIVE std::size_t answer_size() { return message.size(); }
}

}  // namespace tickwise::report
