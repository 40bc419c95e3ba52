#pragma once

namespace tickwise::oracle {

// Waits until every other thread of this process sleeps, and tells whether that came about. After
// a thread that stays busy it no longer tries.
bool await_other_threads();

}  // namespace tickwise::oracle
