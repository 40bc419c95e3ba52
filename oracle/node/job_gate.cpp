#include "oracle/node/job_gate.h"

#include <algorithm>

#include "oracle/node/strays.h"

namespace tickwise::oracle {

std::uint32_t JobGate::unfinished() const {
  return loop_->active_reqs.count - static_cast<std::uint32_t>(held_.size());
}

void JobGate::collect() {
  uv_mutex_lock(&loop_->wq_mutex);
  uv__queue* head = &loop_->wq;
  for (uv__queue* link = head->next; link != head; link = link->next) {
    held_.push_back({.number = numbered_++, .link = link});
  }
  *head = {.next = head, .prev = head};
  loop_->wq_async.pending = 0;  // so that the next job to finish signals again
  uv_mutex_unlock(&loop_->wq_mutex);
}

template <typename Predicate>
bool JobGate::admit(Predicate may_arrive) {
  if (held_.empty()) return false;
  uv_mutex_lock(&loop_->wq_mutex);
  uv__queue* head = &loop_->wq;
  const auto admitted = std::erase_if(held_, [&](const Held& job) {
    if (!may_arrive(job.number)) return false;
    *job.link = {.next = head, .prev = head->prev};
    head->prev->next = job.link;
    head->prev = job.link;
    loop_->wq_async.pending = kAsyncSent;
    return true;
  });
  uv_mutex_unlock(&loop_->wq_mutex);
  return admitted > 0;
}

bool JobGate::admit_due(const Schedule& schedule, std::uint32_t poll) {
  if (schedule.reorders_jobs) {
    std::ranges::stable_sort(held_, {},
                             [&](Held job) { return schedule.arrival_rank(job.number); });
  }
  return admit([&](std::uint32_t job) { return schedule.job_may_arrive(job, poll); });
}

bool JobGate::admit_oldest() {
  if (held_.empty()) return false;
  const std::uint32_t oldest = std::ranges::min(held_, {}, &Held::number).number;
  return admit([oldest](std::uint32_t job) { return job == oldest; });
}

bool JobGate::admit_all() {
  return admit([](std::uint32_t /*job*/) { return true; });
}

}  // namespace tickwise::oracle
