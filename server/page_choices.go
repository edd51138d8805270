package server

import (
	"bytes"
	"fmt"

	"github.com/nimhall/nimhall/protocol"
)

// withChoices writes into the shell those of the host's choices that decide what the page shows at all.
func withChoices(shell []byte, site protocol.Site) []byte {
	const end = "</head>"
	choices := fmt.Sprintf(`<meta name="public-lobby" content="%t"><meta name="names" content="%s">`, site.PublicLobby, site.Names)
	return bytes.Replace(shell, []byte(end), []byte(choices+end), 1)
}
