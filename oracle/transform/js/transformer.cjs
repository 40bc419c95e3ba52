// Runs a user's transform on one program after another. Its argument is the transform's file.
// Each line from the parent is a list of programs, and each gets a line in answer: { text } or
// { refusal }. The first answer, which has no question, is for the loading of the transform.
'use strict';

const { readSync, writeSync } = require('fs');
const { pathToFileURL } = require('url');
const { compileFunction, SourceTextModule } = require('vm');

const PARENT = 3;
const NEWLINE = 10;

const wellFormed = (_, value) => (typeof value === 'string' ? value.toWellFormed() : value);

function answer(fields) {
  const bytes = Buffer.from(`${JSON.stringify(fields, wellFormed)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(PARENT, bytes, sent);
}

const buffer = Buffer.alloc(1 << 16);
function nextPrograms() {
  const pieces = [];
  do {
    const size = readSync(PARENT, buffer);
    if (size === 0) process.exit();
    pieces.push(Buffer.from(buffer.subarray(0, size)));
  } while (pieces.at(-1).at(-1) !== NEWLINE);
  return JSON.parse(Buffer.concat(pieces));
}

const firstLineOf = (error) => `${error?.message ?? error}`.trim().split('\n')[0];

function parse(text, { mayBeScript, mayBeModule }) {
  try {
    if (mayBeScript) return compileFunction(text.replace(/^#!.*/, ''));
  } catch (error) {
    if (!mayBeModule) throw error;
  }
  return new SourceTextModule(text);
}

async function rewrite(transform, { source, filename, ...goals }) {
  let text;
  try {
    text = await transform(source, { filename });
  } catch (error) {
    return { refusal: `the transform throws: ${firstLineOf(error)}` };
  }
  if (typeof text !== 'string') return { refusal: `the transform gives no string, but ${typeof text}` };
  try {
    parse(text, goals);
  } catch (error) {
    return { text, refusal: `the transform's output does not parse: ${firstLineOf(error)}` };
  }
  return { text };
}

async function serve() {
  let transform;
  try {
    const { default: exported } = await import(pathToFileURL(process.argv[2]));
    transform = exported?.default ?? exported; // as an ES module looks once it is compiled
  } catch (error) {
    return answer({ refusal: firstLineOf(error) });
  }
  if (typeof transform !== 'function') {
    return answer({ refusal: 'it must export a function, (source, { filename }) => string' });
  }
  answer({});
  for (;;) {
    for (const program of nextPrograms()) answer(await rewrite(transform, program));
  }
}

serve();
