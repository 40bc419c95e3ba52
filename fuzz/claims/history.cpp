#include "fuzz/claims/history.h"

#include <algorithm>
#include <functional>
#include <span>
#include <unordered_map>
#include <utility>

#include "fuzz/claims/vocabulary.h"
#include "model/async/promise.h"
#include "model/base/native_stack.h"
#include "model/explore/machine.h"
#include "model/explore/scheduled_clock.h"
#include "model/interpreter/closure.h"
#include "model/model.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/strings.h"

namespace tickwise::fuzz::claims {
namespace {

using enum Property;
using Index = std::size_t;
using interpreter::Closure;

constexpr std::size_t kUsualHappenings = 128;

bool is_one_of(auto value, std::initializer_list<decltype(value)> values) {
  return std::ranges::find(values, value) != values.end();
}

// A code of Other's is none of the enumerators.
TaskKind task_kind_of(const Happening& happening) { return static_cast<TaskKind>(happening[Kind]); }

bool has_log(std::string_view code) { return code.find("console.log") != std::string_view::npos; }

bool has_log(Object* callback) {
  const Closure* closure = callback == nullptr ? nullptr : Value(callback).as_if<Closure>();
  return closure != nullptr && has_log(closure->code.text);
}

// It only settles a promise, so a program sees it through that promise's handlers.
bool shows_by_its_microtasks(const Happening& task) {
  return task[Outcome] == kAbsent &&
         is_one_of(task[Kind], {code_of(TaskKind::Continuation), code_of(TaskKind::Io)});
}

class HistoryRecorder final : public Observer {
 public:
  HistoryRecorder(Agent& agent, const Clock& clock, std::vector<Happening>& happenings,
                  bool with_calls)
      : agent_(&agent), clock_(&clock), all_(&happenings), with_calls_(with_calls) {
    all_->reserve(kUsualHappenings);
    queued_at_ms_.reserve(kUsualHappenings);
    tickets_.reserve(kUsualHappenings);
    tickets_.push_back(add(code_of(TaskKind::Main), 0));
    queue(0);
  }

  void recorded(const Event& event) override {
    // A listener that could not be called leaves its notice standing.
    expects_listener_ = false;
    switch (event.type) {
      case Event::Type::Queued:
        queued(event);
        break;
      case Event::Type::Cancelled:
        of_ticket(event.task)[Cancelled] = ++now_;
        break;
      case Event::Type::Began:
        began(event);
        break;
      case Event::Type::Printed:
        printed(event);
        break;
      case Event::Type::Threw:
        add_started(Other::Uncaught);
        break;
      case Event::Type::Painted:
        add_started(Other::Paint);
        break;
      case Event::Type::EnteredPhase:
        phase_ = event.phase;
        if (is_one_of(phase_, {Phase::Timers, Phase::Task, Phase::Rendering})) ++turn_;
        running_ = task_ = std::nullopt;
    }
  }

  void labelled(TaskId task, const Label& label) override {
    Datum& kind = of_ticket(task)[Kind];
    if (kind == code_of(TaskKind::ProcessEvent)) name(of_ticket(task), label.name);
    // Node sets one of its own after a listener has taken an error.
    if (kind == code_of(TaskKind::Immediate)) kind = code_of(Other::HiddenTask);
  }

  void will_call(TaskId task, Object& callback) override {
    Datum& kind = of_ticket(task)[Kind];
    if (kind == code_of(Other::HiddenTask)) kind = code_of(TaskKind::HiddenJob);
    of_ticket(task).would_print = has_log(&callback);
  }

  // The clock is read for a timer only after it is queued.
  void became_due_at(TaskId task, std::int64_t millisecond) override {
    const Datum delay = of_ticket(task)[Delay];
    if (delay != kAbsent) queued_at_ms_[tickets_.at(task)] = millisecond - delay;
  }

  void entered(const interpreter::Frame& frame) override {
    const Activation activation{.frame = &frame, .first_opened = open_.size()};
    bool is_listener = std::exchange(expects_listener_, false);
    if (frame.next_index() == 0 && frame.callee != nullptr) {
      // Each is the first that its caller enters. A later one is such as the getter of a `then`.
      if (!stack_.empty()) {
        is_listener |= std::exchange(stack_.back().wraps_listener, false);
        if (const auto executor = std::exchange(stack_.back().executor, std::nullopt))
          start(open_.emplace_back(*executor));
      }
      if (is_listener) open_.push_back(add_started(Other::Listener, frame));
      if (frame.code.is_async && !frame.code.is_generator)
        open_.push_back(add_started(Other::AsyncCall, frame));
    }
    if (depth_++ == 0 && running_) open_.push_back(*running_);
    stack_.push_back(activation);
  }

  void left(FrameExit how) override {
    const interpreter::Frame& frame = *stack_.back().frame;
    // The operand has only just been popped.
    if (frame.next_index() > 0 && how == FrameExit::Awaited &&
        frame.next[-1].op == interpreter::Op::Await) {
      awaited_ = code_of(classify(*frame.top));
      const std::string_view code = frame.code.text;
      logs_after_await_ = has_log(code.substr(std::min(code.rfind("await"), code.size())));
    }
    for (const Index index : opened_last()) {
      if (at(index)[Outcome] == kAbsent) at(index)[Outcome] = code_of(how);
    }
    --depth_;
    pop();
  }

  void entered_builtin(const Call& call) override {
    const String* builtin = call.callee->name();
    Activation activation{.builtin = builtin->hash(),
                          .wraps_listener = std::exchange(expects_listener_, false),
                          .first_opened = open_.size()};
    if (builtin->view().empty() && !stack_.empty())
      activation.wraps_listener |= std::exchange(stack_.back().wraps_listener, false);
    if (with_calls_ && !stack_.empty() && stack_.back().frame != nullptr)
      name(at(open_.emplace_back(add_started(Other::Call))), to_utf8(builtin));
    if (builtin->view() == u"postTask") posted_priority_ = priority_in(call[1]);
    const auto* first = call[0].as_if<Closure>();
    if (builtin->view() == u"Promise" && first != nullptr && !first->code.is_in_library()) {
      activation.executor = add(code_of(Other::Executor), agent_->source_offset);
      queue(*activation.executor);
    }
    stack_.push_back(activation);
  }

  void left_builtin() override { pop(); }
  void will_call_listener() override { expects_listener_ = true; }

  void subscribed(const Reaction& reaction, bool /*is_pending*/) override {
    const bool resumes =
        reaction.continuation != nullptr && reaction.continuation->resumes_program();
    const bool handles = reaction.on_fulfilled != nullptr || reaction.on_rejected != nullptr;
    const TaskKind kind = handles && is_adding_handler() ? TaskKind::Reaction : TaskKind::HiddenJob;
    const Index index = add(code_of(resumes ? TaskKind::AwaitResume : kind), reaction.offset);
    if (resumes) at(index)[Property::Awaited] = std::exchange(awaited_, kAbsent);
    at(index).would_print = resumes
                                ? logs_after_await_
                                : has_log(reaction.on_fulfilled) || has_log(reaction.on_rejected);
    subscriptions_[&reaction] = index;
  }

  void triggered(const Reaction& reaction, bool /*fulfilled*/) override {
    triggered_ = subscriptions_.at(&reaction);
  }

  // After its microtasks, a browser's task may go on with another listener. What Node queues then
  // is its own doing.
  void ran_out_of_jobs() override {
    running_ = is_one_of(phase_, {Phase::Task, Phase::Rendering}) ? task_ : std::nullopt;
  }

  // The callers of an exit end with the process.
  void finish() {
    while (!stack_.empty()) pop();
  }

 private:
  struct Activation {
    const interpreter::Frame* frame = nullptr;  // null for a built-in
    std::uint32_t builtin = 0;                  // a hash of its name
    bool wraps_listener = false;                // as that of `once` or `onmessage` does
    std::optional<Index> executor;              // that this `new Promise` was given
    std::size_t first_opened = 0;               // in `open_`, from where on all ends with it
  };

  Happening& at(Index index) { return all_->at(index); }
  Happening& of_ticket(TaskId task) { return at(tickets_.at(task)); }
  [[nodiscard]] std::span<const Index> opened_last() const {
    return std::span(open_).subspan(stack_.back().first_opened);
  }
  static Datum reference(std::optional<Index> index) { return index ? code_of(*index) : kAbsent; }

  static void name(Happening& happening, std::string_view text) {
    happening.name = text;
    happening[Name] = code_of_name(text);
  }

  Index add(Datum kind, std::uint32_t offset) {
    Happening& added = all_->emplace_back();
    added.data.fill(kAbsent);
    added.offset = offset;
    added[Kind] = kind;
    added[Created] = ++now_;
    added[Queued] = added[Started] = added[Ended] = added[Cancelled] = kNever;
    queued_at_ms_.push_back(0);
    return all_->size() - 1;
  }

  void queue(Index index) {
    at(index)[Queued] = now_;
    at(index)[Parent] = reference(running_);
    at(index).maker = stack_.empty() ? 0 : stack_.back().builtin;
    queued_at_ms_[index] = clock_->present().offset;
  }

  void start(Index index) {
    Happening& started = at(index);
    started[Started] = started[Ended] = ++now_;
    started[Waited] = clock_->present().offset - queued_at_ms_[index];
    started[Turn] = turn_;
    started[Depth] = depth_;
    started[Property::Phase] = code_of(phase_);
    started[Task] = reference(task_);
  }

  Index add_started(Other kind) {
    const Index index = add(code_of(kind), agent_->source_offset);
    queue(index);
    start(index);
    return index;
  }

  Index add_started(Other kind, const interpreter::Frame& frame) {
    const Index index = add_started(kind);
    at(index).offset = frame.next->offset;
    return index;
  }

  void pop() {
    ++now_;
    for (const Index index : opened_last()) at(index)[Ended] = now_;
    open_.resize(stack_.back().first_opened);
    stack_.pop_back();
  }

  void queued(const Event& event) {
    const std::optional<Index> triggered = std::exchange(triggered_, std::nullopt);
    if (triggered) ++now_;
    const Index index = triggered ? *triggered : add(code_of(event.kind), event.offset);
    tickets_.resize(std::max<std::size_t>(tickets_.size(), event.task + 1));
    tickets_[event.task] = index;
    queue(index);
    Happening& happening = at(index);
    // A `catch` is a hidden job if its promise is fulfilled. A trace calls a browser's own tasks
    // that too, but a job has a promise or a function.
    if (event.kind == TaskKind::HiddenJob)
      happening[Kind] = triggered ? code_of(TaskKind::HiddenJob) : code_of(Other::HiddenTask);
    if (event.kind == TaskKind::PostedTask) {
      happening[Delay] = event.detail;
      happening[Property::Priority] = posted_priority_;
    }
    if (!is_timer(event.kind)) return;
    happening[Delay] = event.detail;
    happening[Nesting] =
        running_ && is_timer(task_kind_of(at(*running_))) ? at(*running_)[Nesting] + 1 : 1;
  }

  void began(const Event& event) {
    running_ = tickets_.at(event.task);
    // Node's loader runs a module from a job, which the program did not queue.
    if (*running_ != 0 && !at(0).ran()) at(*running_)[Kind] = code_of(Other::HiddenTask);
    if (is_started_by_loop(task_kind_of(at(*running_)))) task_ = running_;
    start(*running_);
  }

  void printed(const Event& event) {
    const std::string_view text = std::string_view(agent_->recorder.text).substr(printed_bytes_);
    printed_bytes_ = event.detail;
    const auto credit = [&](Index index) {
      if (!at(index).first_line.empty()) return;
      at(index).first_line = text.substr(0, text.find('\n'));
      at(index).printed_at = now_;
    };
    credit(add_started(Other::Log));
    if (running_) credit(*running_);
    if (task_ && shows_by_its_microtasks(at(*task_))) credit(*task_);
    std::ranges::for_each(open_, credit);
  }

  // The engine adds handlers too, for `Promise.all` or a promise that follows another.
  [[nodiscard]] bool is_adding_handler() const {
    const auto caller = std::ranges::find_if(stack_.rbegin(), stack_.rend(), &Activation::frame);
    if (caller == stack_.rend() || caller == stack_.rbegin()) return false;
    return is_one_of(std::prev(caller)->builtin,
                     {"then"_s->hash(), "catch"_s->hash(), "finally"_s->hash()});
  }

  // A task that takes its priority from a signal has none of its own.
  Datum priority_in(Value options) {
    const auto option = [&](const String* key) {
      return options.is_object() ? peek(*agent_, options.as_object(), key) : Value::undefined();
    };
    const Value given = option("priority"_s);
    if (given.is_string()) return code_of_word(Type::Priority, to_utf8(given.as_string()));
    return option("signal"_s).is_undefined() ? code_of(Priority::UserVisible) : kAbsent;
  }

  claims::Awaited classify(Value value) {
    if (!value.is_object()) return Awaited::Primitive;
    auto* promise = value.as_if<Promise>();
    if (promise == nullptr || promise->prototype() != agent_->intrinsic(kPromisePrototype) ||
        promise->find_own(*agent_, "constructor"_s) != nullptr) {
      return Awaited::Object;
    }
    return promise->state() == Promise::State::Pending ? Awaited::Pending : Awaited::Settled;
  }

  Agent* agent_;
  const Clock* clock_;
  std::vector<Happening>* all_;
  bool with_calls_;
  std::vector<std::int64_t> queued_at_ms_;  // beside `all_`
  std::vector<Index> tickets_;              // by TaskId
  std::unordered_map<const Reaction*, Index> subscriptions_;
  std::vector<Activation> stack_;
  std::vector<Index> open_;  // what the activations have started
  std::optional<Index> triggered_;
  std::optional<Index> running_;
  std::optional<Index> task_;
  tickwise::Phase phase_ = Phase::Startup;
  Datum now_ = 0;
  Datum turn_ = 0;
  Datum depth_ = 0;  // frames of the program's own functions
  Datum awaited_ = kAbsent;
  bool expects_listener_ = false;
  bool logs_after_await_ = false;
  Datum posted_priority_ = kAbsent;
  std::size_t printed_bytes_ = 0;
};

}  // namespace

Datum code_of_name(std::string_view name) {
  return static_cast<Datum>(std::hash<std::string_view>{}(name) >> 2U);
}

History record_history(const Program& program, const Profile& profile, const Limits& limits,
                       const Schedule& schedule, bool with_calls) {
  return with_enough_stack([&] {
    History history;
    explore::ScheduledClock clock(schedule);
    explore::Machine machine(program, host_of(profile), limits, clock, false);
    HistoryRecorder recorder(machine.agent(), clock, history.happenings, with_calls);
    machine.agent().recorder.attach(recorder);
    std::uint64_t loop_steps = 0;
    while (machine.step()) ++loop_steps;
    recorder.finish();
    history.run = machine.take_run();
    history.run.loop_steps = loop_steps;
    return history;
  });
}

}  // namespace tickwise::fuzz::claims
