// Stepping through a recording. A step says how things stood after it, so any one is drawn without replaying the others.
"use strict";

const MOST_WRITES = 500, MOST_STUCK = 20, MOST_LISTED = 5;

let currentStep = -1; // before the first poll

function taskName(index) {
  const { label, name } = facts.recording.tasks[index];
  return label === name ? label : `${label} (${name.replace(/.*\{async (block@\d+)\}$/, "$1")})`;
}

function duration(nanoseconds) {
  const [unit, size] = [["s", 1e9], ["ms", 1e6], ["µs", 1e3]].find(([, each]) => nanoseconds >= each) ?? ["ns", 1];
  return nanoseconds ? `${Number((nanoseconds / size).toPrecision(3))} ${unit}` : "0 s";
}

// sameTask returns the nearest step of a task from some step on, in a direction, or -1.
function sameTask(task, from, direction) {
  const { steps } = facts.recording;
  while (steps[from] && steps[from].task !== task) from += direction;
  return steps[from] ? from : -1;
}

function wakeReason({ task, wake }) {
  const by = wake.by === task ? "itself" : wake.by >= 0 ? taskName(wake.by) : "";
  return {
    none: "nothing that was seen; its poller came back by itself",
    spawn: by ? `nobody: it is new, and ${by} started it` : "nobody: it is new",
    waker: `${by || "another thread"}, through its waker`,
    join: `the end of ${by || "the task that it awaits"}`,
    timer: "a timer",
    io: "a socket or a signal",
    yield: "itself, in yield_now()",
    budget: "itself, having spent its budget",
    abort: by ? `${by}, which aborted it` : "an abort",
  }[wake.cause];
}

function ending() {
  const { ending, status, cut } = facts.recording;
  return {
    exited: `The program then exited with status ${status}.`,
    deadlocked: "Then no task could ever be woken: a deadlock.",
    interrupted: "The program was then interrupted.",
    stopped: `The recording was stopped ${cut}.`,
  }[ending];
}

function headline(step, isLast) {
  const { steps, ending: how } = facts.recording;
  const end = isLast && [" ", html("b", { class: how === "exited" ? undefined : "panicked" }, ending())];
  if (!step) return [`This run has ${counted(steps.length, "poll")}.`, end || " Press → to watch the first."];
  const [verb, result] = {
    pending: ["returns ", "Pending"], ready: ["returns ", "Ready"], panicked: ["", "panics"],
    cancelled: ["is ", "dropped"], unfinished: ["is ", "still running"],
  }[step.result];
  const position = `Poll ${(currentStep + 1).toLocaleString("en")} of ${steps.length.toLocaleString("en")}: `;
  return [position, html("b", {}, taskName(step.task)), ` ${verb}`, html("b", { class: step.result }, result), ".", end];
}

function drawScheduler(step) {
  const ready = (step.ready ?? []).slice(0, MOST_LISTED), unlisted = (step.readyCount ?? 0) - ready.length, timers = step.timers ?? [];
  const rows = [
    ["woken", "Woken by", wakeReason(step)],
    ["queue", "Ready queue", ready.map(taskName).join(", ") + (unlisted > 0 ? `, and ${unlisted} more` : "") || "empty"],
    ["timers", "Timers", timers.slice(0, MOST_LISTED).map(({ task, due }) =>
      `${task < 0 ? "one" : taskName(task)} ${due > step.clock ? `in ${duration(due - step.clock)}` : "now"}`).join(", ") +
      (timers.length > MOST_LISTED ? ", and more" : "") || "none"],
    ["clock", "Clock", `${duration(step.clock)}; this poll took ${duration(step.duration)} on ${step.thread === "main" ? "the main thread" : step.thread}`],
  ];
  return rows.map(([id, term, text]) => [html("dt", {}, term), html("dd", { id }, text)]);
}

// drawFrame draws a future between polls. Values that differ from those of the frame before are marked.
function drawFrame(frame, next, before) {
  const machine = facts.machines[frame.machine], style = `--depth: ${Math.min(frame.depth, 12)}`;
  if (!machine) return html("div", { class: "frame", style }, html("code", {}, frame.values?.[0]), html("small", {}, " written by hand"));
  const state = machine.states[frame.state], earlier = before?.machine === frame.machine && machine.states[before.state].fields;
  const values = state.fields.map((field, i) => {
    if (field.awaited && next?.depth > frame.depth && /::Awaiting\w*$/.test(frame.values[i])) return null; // it has a frame of its own
    if (field.flag) return null; // the value that it is about shows whether it is there
    const changed = earlier && before.values?.[earlier.findIndex(({ name }) => name === field.name)] !== frame.values[i];
    return html("code", { class: changed ? "changed" : undefined, title: field.type, "data-field": field.name }, `${field.name} = ${frame.values[i]}`);
  });
  return html("div", { class: "frame", style },
    html("button", { "data-machine": frame.machine, "data-state": frame.state }, `${machine.name}: ${state.name}`, html("small", {}, lineNote(state))),
    values);
}

function drawMove({ machine, depth, from, to }) {
  const { name, states } = facts.machines[machine];
  const change = to === from ? `ends in ${states[from].name} again` : `${states[from].name} → ${states[to]?.name ?? "no return"}`;
  return html("div", { class: "frame move", style: `--depth: ${Math.min(depth, 12)}` },
    html("button", { "data-machine": machine, "data-state": to < 0 ? from : to }, name), " ", html("code", {}, change));
}

function drawChain(step) {
  const before = framesBefore(step), frames = framesNow();
  return [
    step.result === "cancelled" && html("p", {}, "It is dropped as it stood, without another poll:"),
    frames.map((frame, i) => drawFrame(frame, frames[i + 1], before[i])),
    step.result === "ready" && html("p", {}, "It has finished, and holds nothing."),
    (step.waits ?? []).map((wait) => html("p", {}, "It waits for ", prose(wait), ".")),
    step.moves && [html("h3", {}, "In this poll"), step.moves.map(drawMove)],
    step.elided && html("h3", {}, "There was more than the recording keeps."),
  ];
}

// drawStuck says where each task was left by a deadlock.
function drawStuck() {
  const last = new Map(facts.recording.steps.map((step) => [step.task, step]));
  return [...last.values()].filter((step) => step.result === "pending").slice(0, MOST_STUCK).map((step) =>
    [html("h3", {}, html("b", { class: "panicked" }, taskName(step.task)), (step.waits ?? []).map((wait) => [" waits for ", prose(wait), "."])),
      (step.frames ?? []).map((frame, i) => drawFrame(frame, step.frames[i + 1]))]);
}

function drawOutput(step, isLast) {
  const { steps, output } = facts.recording;
  const end = isLast ? output.length : step?.output ?? 0, start = Math.max(end - MOST_WRITES, 0), fresh = steps[currentStep - 1]?.output ?? 0;
  const note = start > 0 ? `${counted(start, "earlier write")} left out` : end === 0 && "Nothing has been printed.";
  show("output", note && html("p", { class: "empty" }, note), output.slice(start, end).map((write, i) =>
    html("span", { class: `${write.stderr ? "stderr" : ""} ${start + i >= fresh ? "fresh" : ""}` }, write.text)));
  byId("output").scrollTop = byId("output").scrollHeight;
}

function framesBefore({ task }) {
  const { steps, tasks } = facts.recording;
  return steps[sameTask(task, currentStep - 1, -1)]?.frames ?? tasks[task].initial ?? [];
}

// framesNow returns the futures that the current step has left waiting, or has dropped.
function framesNow() {
  const step = facts.recording?.steps[currentStep];
  return step?.result === "cancelled" ? framesBefore(step) : step?.frames ?? [];
}

// follow shows a machine that the step has moved: the one on show if it can, or else the outermost that is not main.
function follow(step) {
  const moved = (step.moves ?? []).map(({ machine, from, to }) => ({ machine, state: to < 0 ? from : to }));
  const places = [...framesNow(), ...moved].filter(({ machine }) => facts.machines[machine]);
  const inner = places.filter(({ machine }) => facts.machines[machine].name !== "main");
  const place = (inner.length ? inner : places).find(({ machine }) => machine === chosen.machine) ?? inner[0] ?? places[0];
  choose(place ? { machine: place.machine, state: place.state } : { machine: chosen.machine });
}

function stepTo(index) {
  const { steps, ending: how } = facts.recording;
  currentStep = clamp(index, -1, steps.length - 1);
  const step = steps[currentStep], isLast = currentStep === steps.length - 1, stuck = isLast && how === "deadlocked";
  byId("position").value = currentStep + 1;
  byId("first").disabled = byId("back").disabled = !step;
  byId("last").disabled = byId("forward").disabled = isLast;
  show("headline", headline(step, isLast));
  show("scheduler", step && drawScheduler(step));
  show("chain-of", stuck ? "of every task that is stuck" : step && `of ${taskName(step.task)} after this poll, outermost first`);
  show("chain", stuck ? drawStuck() : step ? drawChain(step) : html("p", { class: "empty" }, "Nothing has run yet. A future does nothing until it is polled."));
  drawOutput(step, isLast);
  drawTimeline(currentStep);
  if (step) follow(step);
  else choose({ machine: chosen.machine });
}

function stepWithinTask(direction) {
  const step = facts.recording.steps[currentStep], next = step ? sameTask(step.task, currentStep + direction, direction) : direction - 1;
  if (next >= 0) stepTo(next);
}

function startStepping() {
  const { recording } = facts;
  recording.tasks ??= [];
  recording.output ??= [];
  for (const step of recording.steps) {
    step.frames = step.frames?.map((index) => recording.frames[index]);
    step.moves = step.moves?.map((index) => recording.moves[index]);
  }
  byId("position").max = recording.steps.length;
  byId("position").oninput = (event) => stepTo(event.target.valueAsNumber - 1);
  byId("timeline").onclick = (event) => event.target.dataset.step && stepTo(Number(event.target.dataset.step));
  addEventListener("resize", () => drawTimeline(currentStep));
  const moves = {
    Home: (byId("first").onclick = () => stepTo(-1)),
    End: (byId("last").onclick = () => stepTo(Infinity)),
    ArrowLeft: (byId("back").onclick = (event) => (event.shiftKey ? stepWithinTask(-1) : stepTo(currentStep - 1))),
    ArrowRight: (byId("forward").onclick = (event) => (event.shiftKey ? stepWithinTask(1) : stepTo(currentStep + 1))),
  };
  stepTo(-1);
  return moves;
}
