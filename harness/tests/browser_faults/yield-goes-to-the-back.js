// The continuation of scheduler.yield queues behind the waiting tasks.
scheduler.yield = () => scheduler.postTask(() => {});
