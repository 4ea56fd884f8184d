// What is chosen, and the clicks and keys that change it.
"use strict";

const machineIds = [...facts.machines.keys()].filter((id) => facts.machines[id]);

let chosen = {}; // a machine, and perhaps its state or its variable
let shownFile, sourceLines, shownFrame, shownWarning = -1;

function showFile(file) {
  if (file !== shownFile) [shownFile, sourceLines] = [file, drawSource(file)];
}

function mark(name, elements) {
  for (const element of document.querySelectorAll(`main .${name}`)) element.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}

function showMachine(machine) {
  drawTextbook(machine);
  drawGo(machine);
  drawBytes(machine);
  byId("bytes-pane").title = `What sets the size: ${machine.sizeCause}`;
  for (const id of ["textbook", "go", "diagram", "bytes"]) byId(id).scrollTo(0, 0);
}

// choose lights up a machine, or a state or variable of it, in every view. The view that it was chosen in does not scroll.
function choose(next, origin) {
  const machine = facts.machines[next.machine], isNew = next.machine !== chosen.machine;
  showFile(machine?.file ?? 0);
  if (!machine) return;
  chosen = next;
  const frames = framesNow(), frame = frames.find((each) => each.machine === next.machine && each.state === (next.state ?? each.state));
  if (isNew) showMachine(machine);
  if (isNew || frame !== shownFrame) drawDiagram(machine, (shownFrame = frame));
  byId("machines").value = next.machine;
  const body = sourceLines.slice(machine.firstLine - 1, machine.lastLine);
  mark("within", body);
  mark("waiting", frames.map((each) => [facts.machines[each.machine], each.state])
    .filter(([owner]) => owner?.file === shownFile).map(([owner, state]) => sourceLines[owner.states[state].line - 1]));
  mark("lit", []);
  const targets = next.state !== undefined ? lightState(machine, next.state) : lightVariable(machine, next.variable, body);
  if (isNew && origin !== byId("source")) reveal(byId("source"), body[0], true);
  for (const [id, target] of Object.entries(targets)) {
    if (byId(id) !== origin) reveal(byId(id), target, next.state !== undefined && (id === "textbook" || id === "go"));
  }
}

const outsideSource = (selector) => document.querySelectorAll(`main :is(#textbook, #go, #diagram, #bytes) ${selector}`);

// lightState and lightVariable return what each view should scroll to.
function lightState(machine, index) {
  const state = machine.states[index], selector = `[data-state="${index}"]`, line = sourceLines[state.line - 1];
  mark("chosen", [...outsideSource(selector), state.token >= 0 ? line.childNodes[state.token] : undefined]);
  line.classList.add("lit");
  const when = { Start: "is the future before its first poll", Done: "is the future once it has given its output" }[state.name];
  const fields = state.fields.map((field) => `\`${field.name}\``).join(", ");
  show("caption", html("b", {}, state.name), prose(` ${when ?? `is the future while it waits on line ${state.line}`}. It holds ${fields || "nothing"}.`));
  return {
    source: line, diagram: byId("diagram").querySelector(selector), bytes: byId("bytes").querySelector(selector),
    textbook: lightBranch(byId("textbook"), index, /^\s*Self::.* => /), go: lightBranch(byId("go"), index, /^\s*case /),
  };
}

function lightVariable(machine, name, body) {
  if (name === undefined) {
    mark("chosen", []);
    const pinned = machine.selfReferential ? " It points into itself, so it must stay pinned." : "";
    show("caption", `${counted(machine.size, "byte")} and ${machine.states.length} states.${pinned} Click an await, a state or a variable to find it in every view.`);
    return {};
  }
  const selector = `[data-variable="${CSS.escape(name)}"]`, inSource = body.flatMap((line) => [...line.querySelectorAll(selector)]);
  mark("chosen", [...outsideSource(selector), ...inSource]);
  const holds = machine.states.flatMap((state) => state.fields.filter((field) => field.name === name).map((field) => ({ state, field })));
  const where = holds.map(({ state, field }) => `${state.name} (${field.reason})`).join(", ");
  show("caption", html("code", {}, `${name}: ${holds[0].field.type}`), prose(` takes ${counted(holds[0].field.size, "byte")} in ${where}.`));
  const views = ["textbook", "go", "diagram", "bytes"].map((id) => [id, byId(id).querySelector(selector)]);
  return { source: inSource[0], ...Object.fromEntries(views) };
}

function chooseAt(element) {
  const target = element.closest("[data-variable], [data-state], [data-machine]");
  if (!target || !getSelection().isCollapsed) return;
  const { machine = chosen.machine, state, variable } = target.dataset;
  // The instances of a generic function share its source, and a click there stays with the one on show.
  const [clicked, shown] = [facts.machines[machine], facts.machines[chosen.machine]];
  const isInstance = target.closest("#source") && ["file", "firstLine", "lastLine"].every((key) => clicked[key] === shown[key]) &&
    clicked.name.split("<")[0] === shown.name.split("<")[0] && variablesOf(clicked).join() === variablesOf(shown).join();
  choose({ machine: isInstance ? chosen.machine : Number(machine), state: state && Number(state), variable }, target.closest(".pane > div"));
}

function around(list, current, direction) {
  const index = list.indexOf(current);
  return list.at(index < 0 ? Math.min(direction, 0) : (index + direction) % list.length);
}

function nextWarning() {
  const all = facts.files.flatMap(({ warnings }, file) => warnings.map((_, i) => [file, i]));
  if (!all.length) return;
  const [file, i] = all[++shownWarning % all.length];
  showFile(file);
  reveal(byId("source"), byId("source").querySelectorAll(".warning")[i]);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

// firstMachine is the one with most states, since that has most to show. main is seldom the point of a program.
function firstMachine() {
  const interest = (id) => (facts.machines[id].name === "main" ? 0 : facts.machines[id].edges.length);
  return facts.first >= 0 ? facts.first : machineIds.toSorted((x, y) => interest(y) - interest(x))[0];
}

function machineKeys() {
  const shown = () => facts.machines[chosen.machine];
  const turnState = (direction) => choose({ machine: chosen.machine, state: around([...shown().states.keys()], chosen.state, direction) });
  return {
    "[": () => choose({ machine: around(machineIds, chosen.machine, -1) }),
    "]": () => choose({ machine: around(machineIds, chosen.machine, 1) }),
    k: () => turnState(-1),
    j: () => turnState(1),
    v: () => choose({ machine: chosen.machine, variable: around(variablesOf(shown()), chosen.variable, 1) }),
  };
}

function start() {
  show("machines", machineIds.map((id) => html("option", { value: id }, `${facts.machines[id].name} · ${facts.machines[id].size} B`)));
  if (!machineIds.length) show("caption", "This program has no async functions or blocks, and so no machines.");
  const warnings = facts.files.flatMap((file) => file.warnings).length;
  Object.assign(byId("warnings"), { hidden: !warnings, textContent: counted(warnings, "warning"), onclick: nextWarning });
  byId("theme").onclick = switchTheme;
  byId("machines").onchange = (event) => choose({ machine: Number(event.target.value) });
  for (const button of document.querySelectorAll(".enlarge")) {
    button.onclick = () => (button.textContent = button.closest(".pane").classList.toggle("enlarged") ? "Restore" : "Enlarge");
  }
  if (facts.recording) byId("run").hidden = false; // before anything is scrolled to
  choose({ machine: firstMachine() });
  const keys = {
    ...(machineIds.length && machineKeys()), ...(facts.recording && startStepping()),
    w: nextWarning, t: switchTheme, "?": () => byId("keys").togglePopover(),
  };
  addEventListener("click", (event) => chooseAt(event.target));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") choose({ machine: chosen.machine });
    if (event.ctrlKey || event.metaKey || (event.altKey && event.key.length > 1) || event.target.matches("select")) return;
    const isPress = (event.key === "Enter" || event.key === " ") && event.target.matches("[role=button]");
    if (isPress) chooseAt(event.target);
    else keys[event.key]?.(event);
    if (isPress || keys[event.key]) event.preventDefault();
  });
}

start();
