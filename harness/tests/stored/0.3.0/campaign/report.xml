<?xml version='1.0' encoding='utf-8'?>
<testsuites name="tickwise fuzz">
  <testsuite name="node 26.10.0 with late-microtask.cjs" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="fuzz.node" name="run" time="0.417" />
    <testcase classname="fuzz.node" name="51a83bf01a30 (order: microtask)" file="campaign/findings/51a83bf01a30.cjs">
      <skipped message="known: node 26.10.0 with late-microtask.cjs prints in an order that the model does not permit (order: microtask)"># node 26.10.0 with late-microtask.cjs prints in an order that the model does not permit (order: microtask)

```js
queueMicrotask(() =&gt; console.log("a"));
Promise.resolve().then(() =&gt; console.log("b"));
```

## The rule that was broken

Output line 1 must be "a" (from the microtask callback of line 1), and "b" (from the reaction callback of line 2) overtook it. Microtasks run in the order in which they were queued, and each promise operation takes a set number of them. &lt;https://tc39.es/ecma262/#sec-hostenqueuepromisejob&gt;

Suspect: **runtime**. The reference, node 26.10.0, sides with the model.

## Observed order

```text
b
a
[exit code 0]
```

## Expected order

```text
a
b
[exit code 0]
```

## Permitted orders

The expected order is the only one.

## To reproduce

```sh
tickwise replay /night/campaign/findings/51a83bf01a30.cjs
```

With the runtime alone:

```sh
env TOKEN=not-for-publication /opt/node/bin/node --require /night/late-microtask.cjs /night/campaign/findings/51a83bf01a30.cjs
```

## Versions

- Found on: node 26.10.0 with late-microtask.cjs, build 368a45ce38ecdbaf, tested 2027-01-02T18:26:11+00:00
- v8: 14.6.202.34-node.34
- uv: 1.52.1
- Model: tickwise 0.3.0, host node@26, ideal check
- Settings: --seed=1 --preload=/night/late-microtask.cjs --env=TOKEN=not-for-publication --timeout=10
- Status: new
- First bad: node 26.10.0 with late-microtask.cjs, build 368a45ce38ecdbaf, tested 2027-01-02T18:26:11+00:00
- Id: 51a83bf01a30
</skipped>
    </testcase>
  </testsuite>
</testsuites>
