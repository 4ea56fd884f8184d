package diagram

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/asyncc/asyncc/internal/tree/machine"
)

var dotStyles = map[EdgeKind]string{
	Pending:   `, style=dashed, color="#b45309", fontcolor="#b45309"`,
	Ready:     `, color="#15803d", fontcolor="#15803d"`,
	Loop:      `, color="#1d4ed8", fontcolor="#1d4ed8", constraint=false`,
	Recursion: `, style=dotted, color="#7e22ce", fontcolor="#7e22ce", constraint=false`,
}

// DOT returns a graph for Graphviz, with a cluster for each machine.
func DOT(machines []*machine.Machine) string {
	var out strings.Builder
	out.WriteString("digraph machines {\n  fontname=Helvetica\n  nodesep=0.6\n  node [shape=box, style=rounded, fontname=Helvetica]\n")
	out.WriteString("  edge [fontname=Helvetica, fontsize=11]\n")
	for i, m := range machines {
		fmt.Fprintf(&out, "  subgraph cluster_%d {\n    label=<%s>\n", i, dotText(title(m)))
		for j, state := range m.States {
			fmt.Fprintf(&out, "    %s [label=<<b>%s</b><br/>", nodeName(i, j), dotText(heading(state)))
			for _, line := range fieldLines(m, state) {
				fmt.Fprintf(&out, `%s<br align="left"/>`, dotText(line))
			}
			out.WriteString(">]\n")
		}
		for _, e := range Edges(m) {
			fmt.Fprintf(&out, "    %s -> %s [label=<%s>%s]\n", nodeName(i, e.From), nodeName(i, e.To), dotText(e.Label), dotStyles[e.Kind])
		}
		out.WriteString("  }\n")
	}
	out.WriteString("}\n")
	return out.String()
}

// dotText escapes text for a label in angle brackets, where Graphviz gives brackets and backslashes a meaning too.
func dotText(text string) string {
	return strings.NewReplacer("[", "&#91;", "]", "&#93;", `\`, `\\`).Replace(html.EscapeString(text))
}

var mermaidArrows = map[EdgeKind]string{FirstPoll: "-->", Pending: "-.->", Ready: "-->", Loop: "==>", Recursion: "-.->"}

// Mermaid returns a flowchart, with a subgraph for each machine.
func Mermaid(machines []*machine.Machine) string {
	var out strings.Builder
	out.WriteString("flowchart TB\n")
	for i, m := range machines {
		fmt.Fprintf(&out, "  subgraph m%d[\"%s\"]\n    direction TB\n", i, mermaidText(title(m)))
		for j, state := range m.States {
			fmt.Fprintf(&out, "    %s(\"<b>%s</b>", nodeName(i, j), mermaidText(heading(state)))
			for _, line := range fieldLines(m, state) {
				out.WriteString("<br/>" + mermaidText(line))
			}
			out.WriteString("\")\n")
		}
		for _, e := range joinSelfEdges(Edges(m)) {
			fmt.Fprintf(&out, "    %s %s|\"%s\"| %s\n", nodeName(i, e.From), mermaidArrows[e.Kind], mermaidText(e.Label), nodeName(i, e.To))
		}
		out.WriteString("  end\n")
	}
	return out.String()
}

// joinSelfEdges leaves a node at most one edge to itself, since Mermaid draws no more.
func joinSelfEdges(edges []Edge) []Edge {
	var joined []Edge
	for _, e := range edges {
		if i := slices.IndexFunc(joined, func(earlier Edge) bool { return earlier.From == e.From && earlier.To == e.To }); i >= 0 && e.From == e.To {
			joined[i].Label += "; or " + e.Label
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}

// mermaidText writes as a numbered entity whatever Mermaid might read as syntax, HTML or Markdown.
// A colon is safe only before a space: Mermaid takes `style`, a colon and `#` on one line for a colour, and cuts off the last `;`.
func mermaidText(text string) string {
	var out strings.Builder
	for i, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,()", r) || strings.HasPrefix(text[i:], ": ") {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

func nodeName(machine, state int) string { return fmt.Sprintf("m%ds%d", machine, state) }

func title(m *machine.Machine) string {
	return fmt.Sprintf("%s (%d B)", m.Func.FullName(), m.Layout.Size)
}

func heading(state *machine.State) string {
	if state.Site == nil {
		return state.Name
	}
	return fmt.Sprintf("%s, line %d", state.Name, state.Span.Line())
}

func fieldLines(m *machine.Machine, state *machine.State) []string {
	var lines []string
	for _, field := range state.Fields {
		line := field.Local.Name + ": " + field.Local.Type.String()
		if m.Homes[field.Local].Boxing != machine.Unboxed {
			line += " (boxed)"
		}
		lines = append(lines, line)
	}
	return lines
}
