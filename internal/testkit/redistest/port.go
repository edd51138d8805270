package redistest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

var given sync.Map

// FreeAddr returns a loopback address that nothing listens on. The port is below the range that the system hands to
// outgoing connections, so it is still free when a killed process comes back to it.
func FreeAddr(t proctest.Owner) string {
	t.Helper()
	for range 100 {
		addr := fmt.Sprintf("127.0.0.1:%d", 22000+rand.N(10000))
		if _, again := given.LoadOrStore(addr, true); again {
			continue
		}
		if listener, err := net.Listen("tcp", addr); err == nil {
			_ = listener.Close()
			return addr
		}
	}
	t.Fatal("there is no free port")
	return ""
}
