#include "oracle/protocol/exchange.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tickwise::oracle {
namespace {

constexpr std::size_t kInputSpace = std::size_t{64} << 20U;
constexpr std::size_t kOutputSpace = std::size_t{16} << 20U;  // besides one job's limit

}  // namespace

struct Exchange::Header {
  std::size_t output_limit;
  std::size_t used;
  std::size_t job_count;
  std::array<Slot, kMostJobs> slots;
};

std::size_t Exchange::size_for(std::size_t output_limit) {
  return sizeof(Header) + kInputSpace + kOutputSpace + output_limit;
}

Exchange::Exchange(int descriptor) {
  const auto size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
  void* address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  if (address == MAP_FAILED) throw OracleError("cannot map the memory shared with the runtime");
  memory_ = {static_cast<char*>(address), size};
}

Exchange::~Exchange() { munmap(memory_.data(), memory_.size()); }

Exchange::Header& Exchange::header() const { return *reinterpret_cast<Header*>(memory_.data()); }

template <typename Items>
Extent Exchange::store(const Items& items) {
  const auto bytes = std::as_bytes(std::span(items));
  const Extent extent{.offset = header().used, .size = bytes.size()};
  std::ranges::copy(bytes, std::as_writable_bytes(free_space()).begin());
  header().used += extent.size;
  return extent;
}

template <typename Item>
std::vector<Item> Exchange::load(Extent extent) const {
  std::vector<Item> items(extent.size / sizeof(Item));
  bytes(extent).copy(reinterpret_cast<char*>(items.data()), extent.size);
  return items;
}

void Exchange::clear(std::size_t output_limit) {
  header().output_limit = output_limit;
  header().used = sizeof(Header);
  header().job_count = 0;
}

bool Exchange::add(const Job& job) {
  const Schedule none;
  const Schedule& schedule = job.schedule ? *job.schedule : none;
  const std::size_t size = job.source.size() + std::span(schedule.stalls).size_bytes() +
                           std::span(schedule.early_wakes).size_bytes() +
                           std::span(schedule.job_polls).size_bytes() +
                           std::span(schedule.job_order).size_bytes();
  if (header().job_count == kMostJobs || header().used + size > sizeof(Header) + kInputSpace) {
    return false;
  }
  Slot& slot = *std::construct_at(&header().slots.at(header().job_count++));
  slot.source = store(job.source);
  slot.goal = job.goal;
  slot.has_schedule = job.schedule.has_value();
  slot.stalls = store(schedule.stalls);
  slot.early_wakes = store(schedule.early_wakes);
  slot.job_polls = store(schedule.job_polls);
  if (schedule.reorders_jobs) slot.job_order = store(schedule.job_order);
  slot.pinned_reads = schedule.pinned_reads;
  return true;
}

std::span<Slot> Exchange::slots() const {
  return std::span(header().slots).first(header().job_count);
}

std::string_view Exchange::bytes(Extent extent) const {
  return std::string_view(memory_.data(), memory_.size()).substr(extent.offset, extent.size);
}

std::optional<Schedule> Exchange::schedule(const Slot& slot) const {
  if (!slot.has_schedule) return std::nullopt;
  return Schedule{.stalls = load<Schedule::Stall>(slot.stalls),
                  .early_wakes = load<std::uint32_t>(slot.early_wakes),
                  .job_polls = load<std::uint32_t>(slot.job_polls),
                  .reorders_jobs = slot.job_order.size > 0,
                  .job_order = load<std::uint32_t>(slot.job_order),
                  .pinned_reads = slot.pinned_reads};
}

bool Exchange::has_room() const {
  // The margin lets a writer that stops at a whole character still pass the limit.
  constexpr std::size_t kMargin = 16;
  return free_space().size() > header().output_limit + kMargin;
}

void Exchange::start(Slot& slot) {
  slot.text.offset = header().used;
  slot.stage = Stage::Running;
}

std::span<char> Exchange::free_space() const { return memory_.subspan(header().used); }

bool Exchange::keep_output(Slot& slot, std::size_t size) {
  const std::size_t kept = std::min(size, header().output_limit - slot.text.size);
  slot.text.size += kept;
  header().used += kept;
  return kept == size;
}

}  // namespace tickwise::oracle
