// Draws one host's orders. A program's text only ever becomes a text node.
import { element, printable } from "../../../harness/tickwise/templates/stepper.js";

const ORDERS_AT_A_TIME = 50;
const MOST_LINES = 500;

const identityOf = ({ lines, exit_code, status }) => JSON.stringify([lines, exit_code, status]);
const remark = (text) => element("p", "remark", printable(text));

// What varies from run to run, or an order that is missing, could make two orders differ or not.
const isComparable = (overview) => overview?.complete && overview.orders.every(({ variable }) => !variable);

// The line at which it parts from the order that it races with is marked.
function linesOf({ lines, stderr, race }, orders) {
  const parting = race ? lines.findIndex((line, index) => line !== orders[race.rival].lines[index]) : -1;
  const all = [
    ...lines.map((line, index) => [index === parting ? "parts" : "", line]),
    ...(stderr.match(/.*\n|.+/g) ?? []).map((line) => ["stderr", line.trimEnd()]),
  ];
  const items = all.slice(0, MOST_LINES).map(([kind, line]) => element("li", kind, printable(line)));
  if (all.length > MOST_LINES) items.push(element("li", "none", `${all.length - MOST_LINES} more lines`));
  return element("ol", "", ...(items.length > 0 ? items : [element("li", "none", "prints nothing")]));
}

// `other` is the overview of the host beside it, if there is one.
export function drawOrders({ answer: overview, error }, other, onStep) {
  if (error) return element("div", "host", remark(error));
  const { orders, captions, headline, remarks } = overview;
  const elsewhere = isComparable(overview) && isComparable(other) && new Set(other.orders.map(identityOf));

  function card(order, index) {
    const isUnshared = elsewhere && !elsewhere.has(identityOf(order));
    const button = element("button", "step", "Step through");
    button.ariaLabel = `Step through order ${index + 1} on ${overview.host}`;
    button.addEventListener("click", () => onStep(index + 1));
    return element(
      "article",
      isUnshared ? "order unshared" : "order",
      element("header", "", element("h3", "", `Order ${index + 1}: ${captions[index].facts}`), button),
      isUnshared && element("p", "", element("b", "", `Not among the orders on ${other.host}`)),
      captions[index].race && element("p", "", printable(captions[index].race)),
      linesOf(order, orders),
    );
  }

  function cardsFrom(start) {
    const end = start + ORDERS_AT_A_TIME;
    const cards = orders.slice(start, end).map((order, index) => card(order, start + index));
    if (end >= orders.length) return cards;
    const more = element("button", "more", `Show more (${orders.length - end} left)`);
    more.addEventListener("click", () => {
      const next = cardsFrom(end);
      more.replaceWith(...next);
      next[0].querySelector("button").focus();
    });
    return [...cards, more];
  }

  const hasRun = orders[0].status !== "syntax-error";
  const title = element("h2", "", hasRun ? headline : overview.rules);
  return element("div", "host", title, ...remarks.map(remark), ...(hasRun ? cardsFrom(0) : []));
}
