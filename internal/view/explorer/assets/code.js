// The three listings. A token that names a state or a variable says so in a data attribute.
"use strict";

const PLACEHOLDER = /(?<=\{)(\w+)(?=[:}])/; // the variable in "{name}"

const indentOf = (text) => /^\s*/.exec(text)[0].replaceAll("\t", "    ").length;

// drawLines returns an element for each line. link gives the attributes of a token, from its text and its place.
function drawLines(listing, link, narrow = (blanks) => blanks) {
  return listing.map((tokens, row) => {
    const texts = tokens.map((token, i) => (i ? token.slice(1) : token.slice(1).replace(/^\s+/, narrow)));
    const spans = texts.map((text, i) => {
      const kind = tokens[i][0], linked = (name) => link(name, texts, i, row + 1);
      if (kind === "p") return text;
      if (kind !== "s") return html("span", { class: kind, ...("nktm".includes(kind) && linked(text)) }, text);
      return html("span", { class: kind }, text.split(PLACEHOLDER).map((part, j) => (j % 2 ? html("span", { ...linked(part) }, part) : part)));
    });
    return html("div", { class: "line", "data-number": row + 1, style: `--hang: ${indentOf(texts[0] ?? "") + 2}ch` }, spans);
  });
}

// Generated code is deeply nested, so it is indented by half as much.
const halved = (blanks) => " ".repeat(indentOf(blanks) / 2);

function drawSource(index) {
  const file = facts.files[index], awaits = new Map(), owners = [];
  // Machines are in source order, so an async block claims its lines after the function around it.
  facts.machines.forEach((machine, id) => {
    if (machine?.file !== index) return;
    machine.states.forEach((state, i) => awaits.set(`${state.line}:${state.token}`, { id, state: i }));
    const owner = { id, variables: new Set(variablesOf(machine)) };
    for (let line = machine.firstLine; line <= machine.lastLine; line++) owners[line] = [owner, ...(owners[line] ?? [])];
  });
  const lines = drawLines(file.code, (text, texts, i, line) => {
    const wait = awaits.get(`${line}:${i}`);
    if (wait) return { "data-machine": wait.id, "data-state": wait.state, tabindex: 0, role: "button" };
    const owner = owners[line]?.find((each) => each.variables.has(text));
    const isField = /(?<!\.)\.$/.test(texts[i - 1] ?? "") && !texts[i + 1]?.startsWith("(");
    return owner && !isField && { "data-machine": owner.id, "data-variable": text };
  });
  lines.forEach((line, row) => owners[row + 1] && line.setAttribute("data-machine", owners[row + 1][0].id));
  const warnings = Map.groupBy(file.warnings, (warning) => warning.line);
  show("source", lines.map((line, row) => [line, warnings.get(row + 1)?.map(drawWarning)]));
  show("file-name", file.name);
  return lines;
}

const drawWarning = (warning) =>
  html("div", { class: "warning", role: "note" },
    html("p", {}, html("b", {}, `warning[${warning.code}] `), prose(warning.message)),
    warning.details.map((detail) => html("p", {}, prose(detail))));

function drawTextbook(machine) {
  const variables = new Set(variablesOf(machine)), states = new Map(machine.states.map((state, i) => [state.name, i]));
  let awaited; // in the state that was named last, whose future this form calls `future`
  show("textbook", drawLines(machine.textbook, (text) => {
    if (states.has(text)) {
      awaited = machine.states[states.get(text)].fields.find((field) => field.awaited)?.name;
      return { "data-state": states.get(text) };
    }
    const original = text.replace(/^this$/, "self").replace(/^iter\d*$/, "iterator").replace(/_future$/, "");
    const name = [text, original, /^future\d*$/.test(text) && awaited].find((each) => variables.has(each));
    return name && text !== "self" && { "data-variable": name };
  }, halved));
}

function drawGo(machine) {
  const variables = new Set(variablesOf(machine));
  // A state's constant and view start with the name of the machine's type; its label and method are its own name.
  const prefix = /^c\/\/ (\S+)Future(\d*) /u.exec(machine.go[0][0])?.slice(1).join("") ?? "";
  const states = new Map(machine.states.flatMap(({ name }, i) =>
    [prefix + name, `${prefix}${name}View`, name[0].toLowerCase() + name.slice(1)].map((word) => [word, i])));
  show("go", drawLines(machine.go, (text, texts, i) => {
    if (variables.has(text) && !texts[i + 1]?.startsWith("(")) return { "data-variable": text };
    return states.has(text) && { "data-state": states.get(text) };
  }, halved));
}

// lightBranch lights the branch that takes up a state, and returns its first line.
function lightBranch(pane, state, opening) {
  const heads = [...pane.querySelectorAll(`[data-state="${state}"]`)].map((token) => token.parentElement);
  const head = heads.find((line) => opening.test(line.textContent));
  if (!head) return heads[0];
  head.classList.add("lit");
  for (let line = head.nextSibling; line && indentOf(line.textContent) > indentOf(head.textContent); line = line.nextSibling) {
    line.classList.add("lit");
  }
  return head;
}
