// The byte map: a row for each state, and a column between each two offsets at which some field starts or ends.
"use strict";

function drawBytes(machine) {
  const stored = (state) => state.fields.filter((field) => field.size > 0);
  const extents = [machine.tag, ...machine.states.flatMap(stored)];
  const offsets = [...new Set([0, machine.size, ...extents.flatMap(({ offset, size }) => [offset, offset + size])])].sort((x, y) => x - y);
  const columns = new Map(offsets.map((offset, i) => [offset, i + 2])), variables = variablesOf(machine);
  const area = (row, { offset, size }) => `grid-row: ${row + 2}; grid-column: ${columns.get(offset)} / ${columns.get(offset + size)}`;
  // Widths go by the square root, so that a buffer does not squeeze out the small fields beside it.
  const widths = offsets.slice(1).map((end, i) => `minmax(24px, ${Math.sqrt(end - offsets[i])}fr)`);
  const rows = machine.states.map((state, row) => [
    html("button", { "data-state": row, style: `grid-row: ${row + 2}; grid-column: 1`, title: counted(state.size, "byte") }, state.name),
    html("span", { class: "track", style: area(row, { offset: 0, size: machine.size }) }),
    html("span", { class: "tag", style: area(row, machine.tag), title: `The state's number, at byte ${machine.tag.offset}` }, String(row)),
    stored(state).map((field) => html("button", {
      class: "field", "data-variable": field.name, style: `${area(row, field)}; --hue: ${(variables.indexOf(field.name) * 67 + 200) % 360}`,
      title: `${field.name}: ${field.type}\nbytes ${field.offset} to ${field.offset + field.size - 1}: ${field.reason}`,
    }, field.name)),
  ]);
  const ruler = offsets.slice(0, -1).map((offset) => html("span", { class: "offset", style: `grid-row: 1; grid-column: ${columns.get(offset)}` }, String(offset)));
  show("bytes", html("div", { class: "map", style: `grid-template-columns: max-content ${widths.join(" ")}` }, ruler, rows));
}
