// The graph of a machine. dagre places the states and routes the edges between them; loops on one state go at its sides.
"use strict";

const CHARACTER = 6.7, ROW = 15, MOST_FIELDS = 8, MOST_CHARACTERS = 34, LOOP_ROOM = 62;

const fieldText = (field) => clipped(`${field.name}: ${field.boxed ? "boxed " : ""}${field.type}`, MOST_CHARACTERS);

const lineNote = (state) => (state.token < 0 ? "" : ` line ${state.line}`);

function layOut(machine) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ ranksep: 30, nodesep: 10, edgesep: 12, marginx: 6, marginy: 10 });
  const loops = Map.groupBy(machine.edges.filter((edge) => edge.from === edge.to), (edge) => edge.from);
  machine.states.forEach((state, i) => {
    const texts = [state.name + lineNote(state), ...state.fields.slice(0, MOST_FIELDS).map(fieldText)];
    const box = Math.max(...texts.map((text) => text.length), 12) * CHARACTER + 16;
    const rows = texts.length + (state.fields.length > MOST_FIELDS), own = loops.get(i) ?? [];
    graph.setNode(i, { box, loops: own, width: box + own.length * LOOP_ROOM, height: rows * ROW + 10 });
  });
  machine.edges.forEach((edge, i) => {
    if (edge.from !== edge.to) graph.setEdge(edge.from, edge.to, { edge, width: edge.label.length * 6, height: 12, labelpos: "c" }, i);
  });
  dagre.layout(graph);
  for (const node of graph.nodes().map((id) => graph.node(id))) {
    node.left = node.x - node.width / 2 + (node.loops.length > 1 ? LOOP_ROOM : 0);
    node.top = node.y - node.height / 2;
  }
  return graph;
}

function drawEdge(edge, points, label) {
  const [from, tip] = points.slice(-2), angle = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
  // Each inner point bends a curve between the middles of the segments beside it.
  const curves = points.slice(1, -1).map((p, i, inner) => {
    const end = i + 1 < inner.length ? { x: (p.x + inner[i + 1].x) / 2, y: (p.y + inner[i + 1].y) / 2 } : tip;
    return `Q${p.x},${p.y} ${end.x},${end.y}`;
  });
  return svg("g", { class: `edge ${edge.kind}` },
    svg("path", { class: "path", d: `M${points[0].x},${points[0].y} ${curves.join(" ")}` }),
    svg("path", { d: "M0,0 L-8,-3.5 L-8,3.5 Z", transform: `translate(${tip.x},${tip.y}) rotate(${angle})` }),
    svg("text", { x: label.x, y: label.y + 4, "text-anchor": "middle" }, edge.label));
}

function drawLoop(node, edge, i) {
  const side = i ? -1 : 1, x = i ? node.left : node.left + node.box, far = x + side * 26;
  const points = [{ x, y: node.y - 3 }, { x: far, y: node.y - 5 }, { x: far, y: node.y + 13 }, { x, y: node.y + 10 }];
  return drawEdge(edge, points, { x: x + side * (i ? 34 : 28), y: node.y - 14 });
}

// onBox moves the end of an edge from the room that dagre was given to the top or bottom of the box that is drawn.
const onBox = (node, end, next) =>
  ({ x: clamp(end.x, node.left + 8, node.left + node.box - 8), y: next.y < node.y ? node.top : node.top + node.height });

// drawNode draws a state. values, if the run has it in that state, take the place of the types.
function drawNode(state, i, node, values) {
  const room = Math.floor((node.box - 16) / CHARACTER), more = state.fields.length - MOST_FIELDS;
  const fields = state.fields.slice(0, MOST_FIELDS).map((field, row) =>
    svg("g", { class: "field", "data-variable": field.name, transform: `translate(0,${(row + 1) * ROW + 5})` },
      svg("title", {}, `${field.name}: ${field.type}\n${counted(field.size, "byte")}: ${field.reason}`),
      svg("rect", { x: 4, width: node.box - 8, height: ROW, rx: 3 }),
      svg("text", { x: 8, y: 11 }, values && !field.awaited
        ? [`${field.name} = `, svg("tspan", { class: "value" }, clipped(values[row], Math.max(room - field.name.length - 3, 2)))]
        : fieldText(field))));
  return svg("g", { class: "node", "data-state": i, tabindex: 0, role: "button", "aria-label": state.name, transform: `translate(${node.left},${node.top})` },
    svg("rect", { width: node.box, height: node.height, rx: 6 }),
    svg("text", { x: 8, y: 16 }, svg("tspan", { class: "name" }, state.name), svg("tspan", { class: "note" }, lineNote(state))),
    fields,
    more > 0 && svg("text", { class: "note", x: 8, y: node.height - 9 }, `and ${more} more`));
}

// drawDiagram draws a machine, with the values of one of its frames from the run if there is one.
function drawDiagram(machine, frame) {
  const graph = (machine.graph ??= layOut(machine)), { width, height } = graph.graph();
  const edges = graph.edges().map((key) => {
    const route = graph.edge(key), { points } = route;
    const ends = [onBox(graph.node(key.v), points[0], points[1]), onBox(graph.node(key.w), points.at(-1), points.at(-2))];
    return drawEdge(route.edge, [ends[0], ...points.slice(1, -1), ends[1]], route);
  });
  const nodes = machine.states.map((state, i) => {
    const node = graph.node(i);
    return [node.loops.map((edge, side) => drawLoop(node, edge, side)), drawNode(state, i, node, frame?.state === i && frame.values)];
  });
  // It shrinks to fit its pane for as long as it can be read, and then it scrolls.
  const style = `min-width: ${width * 0.8}px; min-height: ${height * 0.9}px; max-width: ${width * 1.15}px; max-height: ${height * 1.15}px`;
  show("diagram", svg("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "xMidYMin meet", style }, edges, nodes));
}
