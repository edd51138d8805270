package proctest

// These are parts of shell scripts that play as programs do. A shell starts far sooner than Python.
const (
	// AnswerFirst prints the first legal move of the turn in $turn.
	AnswerFirst = `legal=${turn#*\"legal\":\[\"}; echo "${legal%%\"*}"`
	// PlayFirst is a whole program that does so on every turn.
	PlayFirst = `while read -r turn; do ` + AnswerFirst + `; done`
)

// Shell returns the command that runs a script.
func Shell(script string) []string { return []string{"sh", "-c", script} }
