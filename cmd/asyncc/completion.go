package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"github.com/asyncc/asyncc/internal/lint"
)

type shell string

// Each script runs asyncc with the command line so far in COMP_LINE. If that prints no candidate, the shell offers files.
// kongplete's own scripts cannot be used: it picks one by the login shell, and none of them offers files.
var completionScripts = map[shell]string{
	"bash": "complete -o default -C asyncc asyncc\n",
	"zsh": `#compdef asyncc
_asyncc() {
    local -a found=(${(f)"$(COMP_LINE="${words[1,CURRENT]}" $words[1] 2>/dev/null)"})
    if (( $#found )); then compset -P '-*='; compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _asyncc ]]; then _asyncc; else compdef _asyncc asyncc; fi
`,
	"fish": `function __asyncc
    set -l words (commandline -opc) "$(commandline -ct)"
    set -l flag (string match -r -- '^-.*=' $words[-1])
    COMP_LINE="$words" $words[1] 2>/dev/null | string replace -r -- '^' "$flag"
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

// answerCompletion prints the candidates and exits, if one of the scripts has started this process.
func answerCompletion(parser *kong.Kong) {
	if strings.Contains(os.Getenv("COMP_LINE"), " -- ") {
		os.Exit(0) // What follows belongs to the program.
	}
	kongplete.Complete(parser, kongplete.WithPredictor("lint", complete.PredictSet(lint.Names()...)))
}
