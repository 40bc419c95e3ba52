/** What the program prints on the ideal schedule, where code takes no time. */
export function run(program: Program, options?: Options): RunReport;

/** Every order in which the program may print, the ideal one first. */
export function orders(program: Program, options?: Options & Jitter): OrdersReport;

/** Whether some schedule prints `lines`. Throws a TickwiseError if the model cannot tell. */
export function permits(program: Program, lines: Lines, options?: Options & ExitCode): boolean;

/** Whether every schedule prints `lines`. Throws a TickwiseError if the model cannot tell. */
export function guarantees(program: Program, lines: Lines, options?: Options & ExitCode & Jitter): boolean;

/** One order step by step. Throws a TickwiseError on a syntax error, or if there is no such order. */
export function explain(program: Program, options?: ExplainOptions): Explanation;

/** The question has no answer, for the reason in the message. */
export class TickwiseError extends Error {}

/** A string is the program's text, never the name of a file. A file is its `file:` URL. */
export type Program = string | FileUrl | Source;

/** A `URL`, which is declared only with the types of the DOM or of Node. */
export interface FileUrl {
  readonly href: string;
  readonly protocol: string;
}

export interface Source {
  text: string;
  /** For messages. With `files` it is also the path of this one, and its suffix counts. */
  name?: string;
  typescript?: boolean;
  /** An ES module or CommonJS. By default its syntax decides, as in Node. */
  module?: boolean;
  /** The files that it may import, by path, such as `{ "lib/a.js": "..." }`. */
  files?: Record<string, string>;
}

export type Lines = Iterable<string> & object;

export interface Options {
  /** `node` (the default), `node-esm`, a version such as `node@20`, `browser`, `browser-hidden` or `es`. */
  host?: string;
  /** Such as `--unhandled-rejections=warn`. */
  node_flags?: readonly string[];
  limits?: Limits;
}

export interface Limits {
  source_bytes?: number;
  nesting?: number;
  steps?: number;
  heap_bytes?: number;
  output_bytes?: number;
  paths?: number;
  clock_reads?: number;
}

export interface Jitter {
  /** The most stall that an order may need, or `null` for any. It is 4, but `null` for `guarantees`. */
  jitter_ms?: number | null;
}

export interface ExitCode {
  /** 0 by default. */
  exit_code?: number;
}

export interface ExplainOptions extends Options, Jitter {
  /** Which of the orders, counted from 1. */
  order?: number;
  /** The most steps to give: 1,000 by default, and 50,000 at most. */
  first?: number;
}

export type Status = "finished" | "endless" | "unsupported" | "syntax-error" | "limit";

export interface Placed {
  /** Present if `line` is not in the main file. */
  file?: string;
}

export interface Problem extends Placed {
  status: Status;
  message: string;
  line: number | null;
  column: number | null;
}

export interface Callback extends Placed {
  kind: string;
  line: number;
  column: number;
}

export interface Run {
  status: Status;
  lines: string[];
  /** `null` unless it finished. */
  exit_code: number | null;
  stderr: string;
  problem: Problem | null;
  /** Queued, and never run. */
  waiting: Callback[];
  /** Present if a clock, a random number, a path or a stack shows in the output, or steers the program. */
  variable?: { lines: number[]; spans: { line: number; kind: string; example: string }[]; order: boolean };
  /** Present if the run rests on something that the model cannot know. */
  assumption?: string;
}

export interface RunReport extends Run {
  file: string;
  host: string;
  /** The host with its full version. */
  rules: string;
}

export interface Schedule {
  stalls: { read: number; length: number }[];
  early_wakes: number[];
  job_polls: number[];
  reorders_jobs: boolean;
  job_order: number[];
  choices: number[];
  pinned_reads: number;
}

export interface Racer extends Callback {
  delay_ms: number;
}

export interface Order extends Run {
  /** The least total stall that brings it about. */
  stall_ms: number;
  schedule: Schedule;
  /** `winner` runs here where `loser` does in `orders[rival]`. `null` is the end of the process. */
  race: { rival: number; winner: Racer | null; loser: Racer | null } | null;
  usual: ("chromium" | "firefox")[];
  /** Only the command can replay an order on a real runtime. */
  confirmed: null;
}

export interface OrdersReport {
  file: string;
  host: string;
  rules: string;
  runtime: null;
  jitter_ms: number | null;
  complete: boolean;
  /** Why it is not complete. */
  problem: Problem | null;
  orders: Order[];
}

export interface Description {
  title: string;
  code: string;
  purpose: string;
  /** It runs none of the program's code. */
  hidden: boolean;
}

export interface Task extends Description, Placed {
  kind: string;
  while_pending: Description | null;
  line: number | null;
  queue: string | null;
  queued_by: number | null;
  queued_at_line: number | null;
  due_ms: number | null;
}

export interface Step extends Placed {
  type: string;
  action: string;
  code: string;
  why: string;
  origin: string;
  rule: string | null;
  /** An index into `tasks`, like `subject`. */
  task: number | null;
  ends_task: boolean;
  subject: number | null;
  subject_is_pending: boolean;
  line: number | null;
  phase: string;
  clock_ms: number;
  stack: (Placed & { name: string; line: number | null })[];
  depth: number;
  queues: Record<string, { length: number; tasks: number[] }>;
}

export interface Branch {
  order: number;
  step: number;
  stall_ms: number;
  stall_step: number | null;
  action: string;
  code: string;
}

/** Steps and orders count from 1. */
export interface Explanation extends Run {
  version: 1;
  file: string;
  host: string;
  order: number;
  orders: number;
  complete: boolean;
  /** How many of the orders were compared to find the races. */
  compared: number;
  stall_ms: number;
  phases: string[];
  queues: string[];
  tasks: Task[];
  steps: Step[];
  cut: boolean;
  races: { after: number; why: string; branches: Branch[] }[];
  /** Only the command draws one. */
  mermaid: null;
}
