// The timeline: a lane for each task and a mark for each poll. Only the polls near the current one are drawn, so a long run costs no more.
"use strict";

const LANE = 18, LABELS = 124, NARROWEST_POLL = 7, WIDEST_POLL = 30, FEW_TASKS = 12;

function drawTimeline(current) {
  const { steps, tasks } = facts.recording, width = byId("timeline").clientWidth, room = width - LABELS - 8;
  const count = clamp(Math.floor(room / NARROWEST_POLL), 1, steps.length), pitch = Math.min(room / count, WIDEST_POLL);
  const first = clamp(current - Math.floor(count / 2), 0, Math.max(steps.length - count, 0)), near = steps.slice(first, first + count);
  const lanes = tasks.length <= FEW_TASKS ? [...tasks.keys()] : [...new Set(near.map((step) => step.task))].sort((x, y) => x - y);
  const x = (index) => LABELS + (index - first) * pitch, y = (task) => lanes.indexOf(task) * LANE + 4, height = lanes.length * LANE + 6;

  const labels = lanes.map((task) => [
    svg("line", { class: "lane", x1: LABELS, x2: width - 8, y1: y(task) + 7, y2: y(task) + 7 }),
    svg("text", { x: 9, y: y(task) + 11, class: task === steps[current]?.task ? "current" : undefined },
      svg("title", {}, taskName(task)), clipped(taskName(task), 19)),
  ]);
  const polls = near.map((step, i) => svg("rect", {
    class: `poll ${step.result}${first + i > current ? " later" : ""}`, "data-step": first + i,
    x: x(first + i) + 1, y: y(step.task) + 1, width: pitch - 2, height: 12, rx: 2,
  }, svg("title", {}, `Poll ${first + i + 1}: ${taskName(step.task)}, ${step.result}`)));

  const waker = current < 0 ? -1 : near.findLastIndex((step, i) => first + i < current && step.task === steps[current].wake.by);
  const wake = waker >= 0 && near[waker].task !== steps[current].task && svg("path", {
    class: "wake", d: `M${x(first + waker) + pitch / 2},${y(near[waker].task) + 7} V${y(steps[current].task) + 7} H${x(current) + 1}`,
  });
  const now = current >= 0 && svg("rect", { class: "now", x: x(current) - 1, width: pitch + 2, height });
  show("timeline", svg("svg", { width, height }, now, labels, wake, polls));
  reveal(byId("timeline"), byId("timeline").querySelector(".current"));
}
