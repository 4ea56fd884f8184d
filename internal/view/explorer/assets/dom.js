// Helpers for the other scripts. Strings become text nodes, and nothing is ever parsed as HTML.
"use strict";

const facts = JSON.parse(document.getElementById("facts").textContent);

const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function show(id, ...children) {
  byId(id).replaceChildren();
  filled(byId(id), {}, children);
}

// prose sets what is between backticks as code.
const prose = (text) => text.split("`").map((part, i) => (i % 2 ? html("code", {}, part) : part));

const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const clipped = (text, length) => (text.length > length ? text.slice(0, length - 1) + "…" : text);

const clamp = (n, least, most) => Math.max(least, Math.min(most, n));

// reveal scrolls a pane so that an element is in view, leaving some lines' height above it.
function reveal(pane, element, always = false) {
  if (!element) return;
  const outer = pane.getBoundingClientRect(), inner = element.getBoundingClientRect();
  if (always || inner.top < outer.top || inner.bottom > outer.bottom) {
    pane.scrollTop += inner.top - outer.top - (always ? 4 : clamp((outer.height - inner.height) / 3, 0, 80));
  }
  if (inner.left < outer.left || inner.right > outer.right) pane.scrollLeft += inner.left - outer.left - 8;
}

const variablesOf = (machine) => [...new Set(machine.states.flatMap((state) => state.fields.map((field) => field.name)))];
