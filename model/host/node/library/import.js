// The jobs and turns that import() takes. The work itself is done in C++: see import_binding.cpp.
// Each `async` and `await` here has its like in lib/internal/modules/esm/ (utils.js, loader.js and
// module_job.js), in the Nodes that have that shape of loader.
const { PromisePrototypeThen: then, PromiseResolve, SafePromiseAllReturnVoid: all } = primordials;
const { loader } = require;
const { shape } = loader;
// LoaderShape, in node_rules.h
const READS_IN_POOL = 0;
const WALKS_IN_JOBS = 2;
const WHOLLY_SYNCHRONOUS = 3;

// What is under way for a module is kept on its record.

function loadAtOnce(request) {
  const module = loader.load(request);
  loader.loadGraph(module);
  return module;
}

async function loadInJobs(request) {
  loader.resolve(request);
  await undefined;
  const module = loader.load(request);
  if (module.following === undefined && !loader.isLoaded(module)) {
    module.arrival = shape === READS_IN_POOL ? loader.read(module) : undefined;
    module.following = followRequests(module);
    then(module.following, undefined, () => {});
  }
  return module;
}

async function followRequests(module) {
  await module.arrival;
  await all(loader.requestsOf(module), (request, index) =>
    then(loadInJobs(request), (dependency) => {
      loader.setDependency(module, index, dependency);
      return PromiseResolve(dependency.arrival);
    }),
  );
}

async function walkAndLink(root) {
  const seen = new primordials.SafeSet();
  async function visit(module) {
    if (seen.has(module)) return;
    seen.add(module);
    if (shape < WALKS_IN_JOBS) await module.following;
    return all(loader.dependenciesOf(module), visit);
  }
  await visit(root);
  loader.link(root);
  for (const module of seen) module.isUnwalked = false;
}

async function linkAndEvaluate(module) {
  // A require() may have linked it meanwhile, of which this loader knows nothing.
  const isReady = loader.isLinked(module) && !module.isUnwalked;
  await (isReady || (module.linking ??= walkAndLink(module)));
  try {
    await loader.evaluate(module);
  } catch (error) {
    throw loader.explain(module, error);
  }
}

// DEVIATION: it waits only for a module that was the root of an evaluation. Any other that has
// begun counts as done, though it may be in the middle of a top-level await.
async function evaluateAtOnce(module) {
  if (loader.hasBegun(module)) {
    if (module.evaluation !== undefined) await module.evaluation;
    return;
  }
  loader.link(module);
  if (loader.evaluateIfSynchronous(module)) return;
  await (module.evaluation = loader.evaluate(module));
  module.evaluation = undefined;
}

async function importModule(request) {
  const module = await (shape < WALKS_IN_JOBS ? loadInJobs : loadAtOnce)(request);
  const isAtOnce = shape === WHOLLY_SYNCHRONOUS || module.wasRequired;
  await (isAtOnce ? evaluateAtOnce : linkAndEvaluate)(module);
  return loader.namespaceOf(module);
}

// The loader's method and V8's callback each pass the promise on.
const passOn = (step) => async (request) => step(request);
module.exports = passOn(shape === READS_IN_POOL ? importModule : passOn(importModule));
