// Runs programs in this page. `tell` reaches the driver at once, even from a page that then hangs.
function installRunner(outputLimit) {
  // As long as the model's ideal user takes.
  const USER_DELAY_MS = 100;
  const SETTLING_MS = 50;
  const debug = console.debug;
  const { stringify } = JSON;
  const tell = (...message) => debug(`tickwise ${stringify(message)}`);

  let record = () => {};
  captureConsole((call) => record(call));
  const activity = watchActivity();

  // Whatever the layout, the one element that a click can hit is the one that is meant.
  const aim = new CSSStyleSheet();
  document.adoptedStyleSheets = [aim];
  let clicked;
  function click([selector, ...rest], delay, done) {
    if (selector === undefined) return done();
    clicked = () => click(rest, delay, done);
    activity.afterDelay(delay, () => {
      aim.replaceSync(`* { pointer-events: none !important }
        ${selector} { pointer-events: auto !important; display: block; position: fixed; inset: 0;
          min-width: 50px; min-height: 50px; margin: 0 }`);
      tell("click");
    });
  }

  // Either kind starts in a later task, from an empty stack, and one that does not parse never does.
  function runAsElement({ source, isModule }, started) {
    const script = document.createElement("script");
    if (isModule) {
      window.tickwiseStarted = () => ((window.tickwiseStarted = () => {}), started());
      addEventListener("error", () => tickwiseStarted(), { once: true });
      script.type = "module";
      script.text = `tickwiseStarted();${source.replace(/^#!/, "//")}`;
    } else {
      script.onload = script.onerror = started;
      script.crossOrigin = "anonymous";
      script.src = `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
    }
    document.head.append(script);
    script.remove();
  }

  function setBody(html) {
    const body = document.createElement("body");
    body.innerHTML = html;
    document.body.replaceWith(body);
  }

  // Gives the function to call when the program starts.
  function supervise(job, userDelay, finished) {
    return () => {
      click(job.clicks, userDelay, activity.hold());
      activity.whenQuiet(finished);
    };
  }

  // Programs that share the page keep their variables in a function.
  function runShared(job) {
    return new Promise((resolve, reject) => {
      const calls = [];
      let size = 0;
      record = (call) => {
        size += call.length + (call[1]?.length ?? 0);
        if (size > outputLimit) reject(new Error("flooded"));
        else calls.push(call);
      };
      if (job.html || document.body.firstChild || job.source.includes("document")) setBody(job.html);
      activity.inNewTask(() => {
        const started = supervise(job, 0, () => (activity.cleanUp(), resolve(calls)));
        if (job.isModule) return runAsElement(job, started);
        started();
        new Function(job.source).call(window);
      });
    });
  }

  window.tickwise = {
    clicked: () => clicked(),
    async runAll(jobs) {
      // Reporting each error to the driver would take longer than the programs do.
      const silence = (event) => event.preventDefault();
      const results = [];
      for (const job of JSON.parse(jobs)) {
        addEventListener("error", silence);
        addEventListener("unhandledrejection", silence);
        results.push(await runShared(job));
      }
      return stringify(results);
    },
    // In a page that has been shown and has gone quiet, as when a reader pastes into the console.
    runAlone(job) {
      let size = 0;
      record = (call) => {
        if (size > outputLimit) return;
        size += call.length + (call[1]?.length ?? 0);
        tell(size > outputLimit ? "flooded" : "console", call);
      };
      setBody(job.html);
      const start = () => runAsElement(job, supervise(job, USER_DELAY_MS, () => tell("finished")));
      const pause = () => activity.afterDelay(SETTLING_MS, start);
      activity.afterFrames(document.hidden ? 0 : 2, pause);
    },
  };
}
