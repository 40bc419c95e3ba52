// scheduler.postTask runs every task at the default priority.
const { postTask } = scheduler;
scheduler.postTask = (callback, options) =>
  postTask.call(scheduler, callback, { ...options, priority: undefined });
