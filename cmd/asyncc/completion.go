package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/asyncc/asyncc/internal/lint"
)

// completeRequest is the first argument with which the scripts ask for the candidates. The others are the words so far, up
// to the one being typed. Where there is no candidate, the scripts let the shell offer files.
const completeRequest = "__complete"

type shell string

var completionScripts = map[shell]string{
	"bash": `_asyncc() {
    local IFS=$'\n'
    COMPREPLY=($("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _asyncc asyncc
`,
	"zsh": `#compdef asyncc
_asyncc() {
    local -a found=(${(f)"$($words[1] __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _asyncc ]]; then _asyncc; else compdef _asyncc asyncc; fi
`,
	"fish": `function __asyncc
    set -l words (commandline -opc) "$(commandline -ct)"
    $words[1] __complete $words[2..] 2>/dev/null | string match -e ''
end
complete -c asyncc -n '__asyncc >/dev/null' -f -a '(__asyncc)'
`,
}

type completionCommand struct {
	Shell shell `arg:"" name:"SHELL" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCommand) Help() string {
	return `Put the line for your shell in its startup file.

Examples:

  eval "$(asyncc completion bash)"
  source <(asyncc completion zsh)
  asyncc completion fish | source`
}

func (c *completionCommand) Run() error {
	_, err := fmt.Print(completionScripts[c.Shell])
	return err
}

// completions returns what the last of some words may become.
func completions(root *kong.Node, words []string) []string {
	if len(words) == 0 {
		return nil
	}
	typed, command, arguments := words[len(words)-1], root, 0
	var awaited *kong.Value // of the flag just before
	for _, word := range words[:len(words)-1] {
		child := slices.IndexFunc(command.Children, func(child *kong.Node) bool { return child.Name == word })
		switch {
		case word == "--":
			return nil
		case word == "=", word == "help" && command == root: // bash makes a word of the `=` after a flag
		case awaited != nil:
			awaited = nil
		case strings.HasPrefix(word, "-"):
			awaited = valueOfFlag(command, word)
		case child >= 0:
			command = command.Children[child]
		default:
			arguments++
		}
	}
	var all []string
	switch flag, _, joined := strings.Cut(typed, "="); {
	case awaited != nil:
		all, typed = choices(awaited), strings.TrimPrefix(typed, "=")
	case joined:
		for _, choice := range choices(valueOfFlag(command, flag)) {
			all = append(all, flag+"="+choice)
		}
	case strings.HasPrefix(typed, "-"):
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			all = append(all, "--"+flag.Name)
		}
	case arguments < len(command.Positional):
		all = choices(command.Positional[arguments])
	default:
		for _, child := range command.Children {
			all = append(all, child.Name)
		}
	}
	return slices.DeleteFunc(all, func(candidate string) bool { return !strings.HasPrefix(candidate, typed) })
}

// valueOfFlag returns nil unless the word is a flag that takes a value.
func valueOfFlag(command *kong.Node, word string) *kong.Value {
	for _, flag := range command.Flags {
		if (word == "--"+flag.Name || word == "-"+string(flag.Short)) && !flag.IsBool() {
			return flag.Value
		}
	}
	return nil
}

func choices(value *kong.Value) []string {
	switch {
	case value == nil:
		return nil
	case value.Enum != "":
		return value.EnumSlice()
	case value.Target.Type() == reflect.TypeFor[lint.Name]() || value.Target.Type() == reflect.TypeFor[[]lint.Name]():
		return lint.Names()
	}
	return nil
}
