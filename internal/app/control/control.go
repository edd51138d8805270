// Package control lets a host's commands work beside a node that has the embedded store open, which no second process
// can. The node does the work, and is asked through a Unix socket in the data folder that only its own user can open.
package control

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"
)

const socketName = "control"

// A Command does something to the site, and writes what it has to say or to give.
type Command func(ctx context.Context, argument string, out io.Writer) error

// Listen replaces any socket that a killed node has left, so only the process that holds the store may call it.
func Listen(folder string) (net.Listener, error) {
	name := filepath.Join(folder, socketName)
	if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	listener, err := net.Listen("unix", name)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(name, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// failureTrailer has a command's error, which may come after much of its output.
const failureTrailer = "Nimhall-Failure"

// Handler runs the commands, by their names.
func Handler(commands map[string]Command) http.Handler {
	mux := http.NewServeMux()
	for name, command := range commands {
		mux.HandleFunc("POST /"+name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Trailer", failureTrailer)
			if err := command(r.Context(), r.URL.Query().Get("argument"), promptWriter{w}); err != nil {
				w.Header().Set(failureTrailer, url.QueryEscape(err.Error()))
			}
		})
	}
	return mux
}

// readerPatience is how long a caller that has stopped reading may keep a command, and the store's snapshot, open.
const readerPatience = 10 * time.Second

// promptWriter allows any time for the whole of an answer, but little for each part.
type promptWriter struct{ w http.ResponseWriter }

func (p promptWriter) Write(part []byte) (int, error) {
	if err := http.NewResponseController(p.w).SetWriteDeadline(time.Now().Add(readerPatience)); err != nil {
		return 0, err
	}
	return p.w.Write(part)
}

// ErrNoNode says that no node takes commands for a folder.
var ErrNoNode = errors.New("no node answers in the data folder")

// Ask has the node that is running on a folder do a command.
func Ask(ctx context.Context, folder, command, argument string, out io.Writer) error {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", filepath.Join(folder, socketName))
	if err != nil {
		return ErrNoNode
	}
	defer conn.Close()
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	address := "http://node/" + command + "?argument=" + url.QueryEscape(argument)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, nil)
	if err != nil {
		return err
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New("the running node does not know this command: restart it with this program, or stop it")
	}
	if _, err := io.Copy(out, response.Body); err != nil {
		return err
	}
	if failure, _ := url.QueryUnescape(response.Trailer.Get(failureTrailer)); failure != "" {
		return errors.New(failure)
	}
	return nil
}
